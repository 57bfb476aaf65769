package ui

import "time"

// Surface is what one screen remembers between rebuilds of its tree: the focus,
// the scrolling and the gesture under way. It operates the tree's controls.
type Surface struct {
	root   *Node
	focus  string
	hover  string
	offset float64 // of the scrolling node; a tree has at most one
	drag   drag
	fling  fling
}

// Show makes root the tree, and carries focus and scrolling over to it.
func (s *Surface) Show(root *Node) {
	s.root = root
	for n := range root.All() {
		if n.Scrolls {
			s.scrollTo(n, s.offset)
		}
	}
}

// Root returns the tree.
func (s *Surface) Root() *Node { return s.root }

// Hovered returns the id of the control under the mouse.
func (s *Surface) Hovered() string { return s.hover }

// Pressed returns the id of the control that a pointer is holding down.
func (s *Surface) Pressed() string {
	if s.drag.active && !s.drag.moved {
		return s.drag.target
	}
	return ""
}

// Handle does what an intent means on any screen, with pointers in layout units.
func (s *Surface) Handle(intent Intent, now time.Time) {
	switch intent.Kind {
	case Go:
		s.focusToward(intent.Direction)
	case FocusNext:
		s.focusBy(1)
	case FocusPrevious:
		s.focusBy(-1)
	case Press:
		if !intent.Repeat {
			s.Focused().press()
		}
	case Activate:
		s.root.Scope().Find(intent.Target).press()
	case SetValue:
		if n := s.root.Scope().Find(intent.Target); n != nil && n.Slider != nil {
			n.Slider.Set(max(0, min(intent.Number, n.Slider.Max)))
		}
	case Wheel:
		if area := s.scrollArea(); area != nil {
			s.fling = fling{}
			s.scrollTo(area, area.Offset+intent.Scroll)
		}
	case Page, PageToEnd:
		s.page(intent)
	case PointerDown:
		s.pointerDown(intent, now)
	case PointerMove:
		s.pointerMove(intent, now)
	case PointerUp:
		s.pointerMove(intent, now)
		s.pointerUp(intent, now)
	case PointerCancel:
		s.drag, s.hover = drag{}, ""
	default:
	}
}

func (n *Node) press() {
	if n != nil && n.Action != nil && !n.Disabled {
		n.Action()
	}
}
