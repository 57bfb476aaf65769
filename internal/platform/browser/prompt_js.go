package browser

// AskText lets the player edit one line of text in a field of the page.
func (h *Host) AskText(title, value string, done func(text string, ok bool)) {
	// The field has to open inside the event, or a phone shows no keyboard.
	asked := begin("askText", title, value)
	go func() {
		typed, err := asked()
		h.game.Post(func() { done(typed.String(), err == nil) })
	}()
}
