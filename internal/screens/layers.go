package screens

import (
	"time"

	"twenty48/internal/ui"
)

// screen is one of the things that fill the window.
type screen interface {
	// build returns the screen's tree, laid out.
	build() *ui.Node
}

// handler is a screen that gives some intents a meaning of its own.
type handler interface {
	// handle reports whether it has dealt with the intent.
	handle(intent ui.Intent) bool
}

// ticker is a screen that changes with time.
type ticker interface {
	// tick returns when it next wants to be called, or the zero time.
	tick(now time.Time) (due time.Time)
}

// closer is a screen with work to stop when it goes.
type closer interface{ onClose() }

// lister is a screen that shows what the leaderboard has, and so has to know when
// a result has arrived there.
type lister interface{ onDelivery() }

// overlay is a screen that lets the one under it show.
type overlay interface{ liesOver() }

type layer struct {
	screen
	surface ui.Surface
	opened  time.Time
}

func (s *Stack) top() *layer { return s.layers[len(s.layers)-1] }

func (s *Stack) open(next screen) {
	s.leaveTop()
	opened := &layer{screen: next, opened: s.Now()}
	if _, over := next.(overlay); over {
		opened.surface.ScrollLike(&s.top().surface)
	}
	s.layers = append(s.layers, opened)
}

func (s *Stack) close() { s.closeTo(len(s.layers) - 1) }

func (s *Stack) closeAll() { s.closeTo(1) }

func (s *Stack) closeTo(depth int) {
	if depth < 1 || depth >= len(s.layers) {
		return
	}
	for _, l := range s.layers[depth:] {
		if c, ok := l.screen.(closer); ok {
			c.onClose()
		}
	}
	_, over := s.top().screen.(overlay)
	wasShowing := over && depth == len(s.layers)-1
	clear(s.layers[depth:])
	s.layers, s.stale = s.layers[:depth], true
	if !wasShowing {
		s.top().opened = s.Now()
	}
}

func (s *Stack) leaveTop() {
	s.game.stopAutoplay()
	s.game.swipe = swipe{}
	s.built().surface.Handle(ui.Intent{Kind: ui.PointerCancel}, s.Now())
	s.stale = true
}
