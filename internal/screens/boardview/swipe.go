package boardview

import (
	"twenty48/core"
	"twenty48/internal/ui"
)

// Swipe turns a drag into one move, as soon as it passes the threshold.
type Swipe struct {
	start ui.Point
	armed bool
}

// Track follows a pointer, and reports the move that it has made, if any.
func (s *Swipe) Track(intent ui.Intent) (d core.Direction, moved bool) {
	way := intent.At.Sub(s.start)
	switch {
	case intent.Kind == ui.PointerDown:
		s.start, s.armed = intent.At, true
	case intent.Kind != ui.PointerCancel && s.armed && way.Length() >= ui.DragThreshold:
		s.armed = false
		return way.Direction(), true
	case intent.Kind != ui.PointerMove:
		s.armed = false
	}
	return 0, false
}
