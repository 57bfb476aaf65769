package browser

import (
	"syscall/js"

	"twenty48/internal/platform/dom"
)

// PageAddress returns the page's own address, unless that is a file's, which
// is of no use to others.
func (*Host) PageAddress() string {
	location := js.Global().Get("location")
	if location.Get("protocol").String() == "file:" {
		return ""
	}
	return location.Get("origin").String() + location.Get("pathname").String()
}

// Parameter returns a parameter that the page's address had, and whether it had it.
func Parameter(name string) (value string, given bool) {
	v := dom.Page().Call("takeParameter", name)
	return v.String(), !v.IsNull()
}

// SiteServer returns the leaderboard server that the site's configuration names, or "".
func SiteServer() string { return dom.Page().Call("siteServer").String() }
