// Package input turns keys, mouse, touch and gamepads into named intents, in
// the order in which they happened.
//
// It is a part of this game and no library: it exports only what the game's loop
// calls, in terms of the game's internal types, and it changes with the game.
package input

import (
	"slices"
	"time"

	"twenty48/internal/platform/device"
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

// Read overwrites state with what the engine reports for this tick.
func (r *Reader) Read(state *device.State) {
	r.source.read(state)
	state.Pads = r.pads.read(state.Pads[:0])
	// Asking about the focus waits for the main thread, so it is done only when it matters.
	state.InBackground = slices.ContainsFunc(state.Pads, isInUse) && !r.source.focused()
}

// Translate appends the intents of one tick's state. It needs no window.
func (r *Reader) Translate(intents []ui.Intent, state *device.State, now time.Time) []ui.Intent {
	intents = r.source.poll(intents, state, now)
	withPads := r.pads.poll(intents, state.Pads, now)
	if state.InBackground {
		return intents // the gamepad is playing some other game
	}
	return withPads
}

// SetTyping says whether keys give letters. A browser has fields of its own for that.
func (r *Reader) SetTyping(typing bool) { r.source.typing = typing }

// NeedsPolling reports whether an intent can come with no event to wake the loop:
// from a gamepad on the desktop, or from a key or button that is held.
func (r *Reader) NeedsPolling() bool {
	padsNeedIt := len(r.pads.byID) > 0 && (!padsWakeLoop || r.pads.holding())
	return padsNeedIt && r.source.focused() || r.source.holding()
}
