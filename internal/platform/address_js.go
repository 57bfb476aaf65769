package platform

import "syscall/js"

// PageAddress returns the page's own address, unless that is a file's, which
// is of no use to others.
func (*Host) PageAddress() string {
	location := js.Global().Get("location")
	if location.Get("protocol").String() == "file:" {
		return ""
	}
	return location.Get("origin").String() + location.Get("pathname").String()
}
