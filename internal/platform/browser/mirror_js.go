package browser

import (
	"bytes"
	"encoding/json"
	"syscall/js"

	"twenty48/internal/platform/dom"
	"twenty48/internal/ui"
	"twenty48/internal/ui/mirror"
)

// pageMirror is the page's elements for screen readers.
type pageMirror struct {
	show   js.Value // the page's function that takes a description
	update js.Func  // the game's UpdateMirror
	shown  []byte
}

// startMirror turns what a screen reader does with the elements into intents.
func (h *Host) startMirror() {
	kinds := map[string]ui.IntentKind{"focusin": ui.FocusOn, "click": ui.Activate, "input": ui.SetValue}
	h.mirror.update = dom.Func(func(js.Value) { h.game.UpdateMirror() })
	h.mirror.show = dom.Page().Call("mirror", dom.Func(func(act js.Value) {
		h.game.Deliver(ui.Intent{Kind: kinds[act.Get("type").String()], Target: act.Get("key").String(), Number: act.Get("value").Int()})
	}))
}

// MirrorAfterFrame uses a timer, which fires once the browser has the frame.
func (h *Host) MirrorAfterFrame() { js.Global().Call("setTimeout", h.mirror.update) }

// ShowMirror updates the page's elements.
func (h *Host) ShowMirror(page mirror.Page) {
	text, _ := json.Marshal(page) // it holds nothing that JSON cannot
	if !bytes.Equal(text, h.mirror.shown) {
		h.mirror.shown = text
		h.mirror.show.Invoke(string(text))
	}
}
