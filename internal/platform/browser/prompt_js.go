package browser

import (
	"syscall/js"

	"twenty48/internal/platform/dom"
)

// AskText shows a field of the page, which stays open while its text is refused.
func (h *Host) AskText(title, value string, take func(text string) (refusal string)) {
	// The field has to open inside the event, or a phone shows no keyboard.
	prompt := dom.Page().Call("askText", title, value)
	go func() {
		for {
			text, err := dom.Await(func() js.Value { return prompt.Call("nextText") })
			if err != nil || text.IsNull() {
				return
			}
			h.game.Post(func() { prompt.Call("answer", take(text.String())) })
		}
	}()
}
