package mirror

import (
	"bytes"
	"encoding/json"
	"syscall/js"

	"twenty48/internal/platform/dom"
	"twenty48/internal/ui"
)

// Available is true where there is a page to mirror the game in.
const Available = true

// Mirror keeps the page's elements like the scene.
type Mirror struct {
	update js.Value
	due    js.Func
	shown  []byte
}

// Start hands what a screen reader does to deliver, and answers
// [Mirror.AfterFrame] by calling due. Neither may block.
func Start(deliver func(ui.Intent), due func()) *Mirror {
	kinds := map[string]ui.IntentKind{"focusin": ui.FocusOn, "click": ui.Activate, "input": ui.SetValue}
	return &Mirror{due: dom.Func(func(js.Value) { due() }), update: dom.Page().Call("mirror", dom.Func(func(act js.Value) {
		deliver(ui.Intent{Kind: kinds[act.Get("type").String()], Target: act.Get("key").String(), Number: act.Get("value").Int()})
	}))}
}

// AfterFrame asks for a call of due once the browser has the frame that is being
// drawn, so that the picture does not wait for its description.
func (m *Mirror) AfterFrame() { js.Global().Call("setTimeout", m.due) }

// Show updates the page.
func (m *Mirror) Show(page Page) {
	text, _ := json.Marshal(page) // it holds nothing that JSON cannot
	if !bytes.Equal(text, m.shown) {
		m.shown = text
		m.update.Invoke(string(text))
	}
}
