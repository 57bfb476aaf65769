package root

import (
	"twenty48/internal/ui"
	"twenty48/internal/ui/lang"
)

// mostTextScale is as far as the game enlarges text.
const mostTextScale = 2

// textFit is all that the size of text was last chosen for. While it holds, text
// does not grow back, so that a move takes one build and leaves the board in place.
type textFit struct {
	display  ui.Viewport
	wanted   float64
	language *lang.Language
	view     view
}

// buildLargest builds the top screen with text as near to the wanted size as leaves
// room for all of it. A screen that scrolls always has room.
func (s *Screens) buildLargest() *ui.Node {
	const step = 0.1
	fit := textFit{s.display, min(s.looks.TextScale(), mostTextScale), s.words.Language, s.view()}
	if fit != s.fitted {
		s.fitted = fit
		s.frame.Viewport, s.frame.Layout.TextScale = s.display.Magnified(fit.wanted)
	}
	for {
		root := s.stack.Top().Build(&s.frame)
		if s.frame.Layout.TextScale <= 1 || !root.Overflows() && !s.crowdsBoard(root) {
			return root
		}
		s.frame.Layout.TextScale -= step
	}
}

// crowdsBoard reports whether text has left the board less than it is due.
func (s *Screens) crowdsBoard(root *ui.Node) bool {
	const leastShare = 0.65
	safe := s.frame.Viewport.Safe
	for n := range root.All() {
		if n.Role == ui.RoleBoard {
			board := ui.FitBoard(n.Board.Board.Size(), n.Rect)
			return max(board.W, board.H) < leastShare*min(safe.W, safe.H)
		}
	}
	return false
}
