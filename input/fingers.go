package input

import "twenty48/internal/ui"

// Fingers makes one pointer of the touches that a phone or a page reports one by
// one. It follows the newest finger, so that two thumbs can swipe by turns. The
// zero value has no finger down.
type Fingers struct {
	newest int64
	down   bool
}

// Follow reports whether an event of a finger is the pointer's. Kind is one of
// PointerDown, PointerMove, PointerUp and PointerCancel.
func (f *Fingers) Follow(kind ui.IntentKind, finger int64) bool {
	if kind == ui.PointerDown {
		f.newest, f.down = finger, true
	}
	if !f.down || finger != f.newest {
		return false
	}
	f.down = kind == ui.PointerDown || kind == ui.PointerMove
	return true
}
