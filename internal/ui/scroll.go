package ui

import (
	"math"
	"time"
)

// fling is scrolling that goes on after the finger has left.
type fling struct {
	speed float64 // in units a second
	at    time.Time
}

// Coast advances a fling, and reports whether one was under way.
func (s *Surface) Coast(now time.Time) bool {
	const decay, slowest = 0.3, 40 // seconds, and units a second
	if s.fling.speed == 0 {
		return false
	}
	elapsed := max(0, now.Sub(s.fling.at).Seconds())
	speed := s.fling.speed * math.Exp(-elapsed/decay)
	area := s.scrollArea()
	blocked := area == nil || !s.scrollTo(area, area.Offset+(s.fling.speed-speed)*decay) && elapsed > 0
	s.fling = fling{speed, now}
	if blocked || math.Abs(speed) < slowest {
		s.fling = fling{}
	}
	return true
}

// page scrolls by a little less than what shows, or all the way. A focus that goes
// out of sight moves, so that Enter presses nothing unseen.
func (s *Surface) page(intent Intent) {
	const overlap = 0.125 // of a page, so that a cut line is seen whole
	area := s.scrollArea()
	if area == nil {
		return
	}
	distance := area.Rect.H * (1 - overlap)
	if intent.Kind == PageToEnd {
		distance = area.Overrun
	}
	s.fling = fling{}
	s.scrollTo(area, area.Offset+float64(intent.Number)*distance)
	if focused := area.Find(s.focus); focused != nil && hiddenBy(area, focused) != 0 {
		s.focus = ""
		s.FocusFirst()
	}
}

// ScrollLike takes over the scrolling of a surface whose tree will show through this one's.
func (s *Surface) ScrollLike(under *Surface) { s.offset = under.offset }

// scrollArea returns the scrolling node within reach, or nil.
func (s *Surface) scrollArea() *Node {
	for n := range s.root.Scope().All() {
		if n.Scrolls {
			return n
		}
	}
	return nil
}

// scrollTo reports whether the area moved.
func (s *Surface) scrollTo(area *Node, offset float64) bool {
	before := area.Offset
	area.Offset = max(0, min(offset, area.Overrun))
	s.offset = area.Offset
	return area.Offset != before
}

// hiddenBy returns how far area has to scroll to show n with its focus ring.
func hiddenBy(area, n *Node) float64 {
	const margin = 6
	top, bottom := n.Rect.Y-margin-area.Offset, n.Rect.Bottom()+margin-area.Offset
	if top < area.Rect.Y {
		return max(top-area.Rect.Y, -area.Offset)
	}
	return max(0, min(bottom-area.Rect.Bottom(), area.Overrun-area.Offset))
}
