package platform

import (
	"syscall/js"

	"twenty48/internal/dom"
)

// AskText lets the player edit one line of text in a field of the page.
func (h *Host) AskText(title, value string, done func(text string, ok bool)) {
	// The field has to open inside the event, or a phone shows no keyboard.
	asked := dom.Page().Call("askText", title, value)
	go func() {
		typed, err := dom.Await(func() js.Value { return asked })
		h.Post(func() { done(typed.String(), err == nil && !typed.IsNull()) })
	}()
}

// SiteServer returns the leaderboard server that the site's configuration names, or "".
func SiteServer() string { return dom.Page().Call("siteServer").String() }
