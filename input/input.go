// Package input turns keys, mouse, touch and gamepads into named intents, in
// the order in which they happened.
package input

import (
	"slices"
	"time"

	"twenty48/internal/ui"
)

// Reader reads all devices. Only the goroutine that runs Update may use it.
type Reader struct {
	state  State
	source source
	pads   pads
}

// NewReader returns a reader. Where the system reports events one by one, as a
// browser does, they go to deliver at once, which must not block.
func NewReader(deliver func(ui.Intent)) *Reader {
	r := new(Reader)
	r.source.listen(deliver)
	return r
}

// Poll appends the intents of this tick that have not been delivered.
func (r *Reader) Poll(intents []ui.Intent, now time.Time) []ui.Intent {
	r.source.read(&r.state)
	r.state.Pads = r.pads.read(r.state.Pads[:0])
	intents = r.Translate(intents, &r.state, now)
	fromPad := func(intent ui.Intent) bool { return intent.Device == ui.Gamepad }
	if slices.ContainsFunc(intents, fromPad) && !r.source.focused() {
		return slices.DeleteFunc(intents, fromPad) // the gamepad is playing some other game
	}
	return intents
}

// Translate appends what one tick's state means, after those before it. It needs
// no window.
func (r *Reader) Translate(intents []ui.Intent, state *State, now time.Time) []ui.Intent {
	return r.pads.poll(r.source.poll(intents, state, now), state.Pads, now)
}

// SetTyping says whether keys give letters. A browser has fields of its own for that.
func (r *Reader) SetTyping(typing bool) { r.source.typing = typing }

// NeedsPolling reports whether an intent can come with no event to wake the loop:
// from a gamepad on the desktop, or from a key or button that is held.
func (r *Reader) NeedsPolling() bool {
	padsNeedIt := len(r.pads.byID) > 0 && (!padsWakeLoop || r.pads.holding())
	return padsNeedIt && r.source.focused() || r.source.holding()
}
