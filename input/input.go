// Package input turns keys, mouse, touch and gamepads into named intents, in
// the order in which they happened.
//
// The package serves the game alone: its functions take the game's internal types.
package input

import (
	"time"

	"twenty48/internal/ui"
)

// Reader reads all devices. Only the goroutine that runs Update may use it.
type Reader struct {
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
	intents = r.source.poll(intents, now)
	withPads := r.pads.poll(intents, now)
	if len(withPads) > len(intents) && !r.source.focused() {
		return withPads[:len(intents)] // the gamepad is playing some other game
	}
	return withPads
}

// SetTyping says whether keys give letters. A browser has fields of its own for that.
func (r *Reader) SetTyping(typing bool) { r.source.typing = typing }

// NeedsPolling reports whether an intent can come with no event to wake the loop:
// from a gamepad on the desktop, or from a key or button that is held.
func (r *Reader) NeedsPolling() bool {
	padsNeedIt := len(r.pads.ids) > 0 && (!padsWakeLoop || r.pads.holding())
	return padsNeedIt && r.source.focused() || r.source.holding()
}
