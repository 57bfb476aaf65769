package platform

import "syscall/js"

// PageAddress returns the page's own address.
func (*Host) PageAddress() string {
	location := js.Global().Get("location")
	return location.Get("origin").String() + location.Get("pathname").String()
}
