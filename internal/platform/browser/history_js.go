package browser

import (
	"syscall/js"

	"twenty48/internal/platform/dom"
	"twenty48/internal/ui"
)

// watchHistory turns the browser's Back, or a phone's Back gesture, into an intent.
func (h *Host) watchHistory() {
	dom.Page().Call("watchHistory", dom.Func(func(js.Value) {
		back := ui.Intent{Kind: ui.Back, Device: ui.Mouse}
		if isTouchFirst() {
			back.Device = ui.Touch
		}
		h.game.Deliver(back)
	}))
}
