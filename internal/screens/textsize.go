package screens

import (
	"twenty48/internal/ui"
	"twenty48/internal/ui/lang"
)

// mostTextScale is as far as the game follows the system's text size.
const mostTextScale = 2

// textFit is all that the size of text was last chosen for. While it holds, text
// does not grow back, so that a move takes one build and leaves the board in place.
type textFit struct {
	display  ui.Viewport
	wanted   float64
	language *lang.Language
	layer    *layer
	game     uint64
	card     bool
}

// buildLargest builds a screen with text as near to the system's size as leaves
// room for all of it. A screen that scrolls always has room.
func (s *Stack) buildLargest(top *layer) *ui.Node {
	const step = 0.1
	fit := textFit{s.display, min(s.System.TextScale, mostTextScale), s.Language, top, s.Session.Game().Notes.ID, s.game.card.shows()}
	if fit != s.fitted {
		s.fitted = fit
		s.viewport, s.layout.TextScale = s.display.Magnified(fit.wanted)
	}
	for {
		root := top.build()
		if s.layout.TextScale <= 1 || !root.Overflows() && !s.crowdsBoard(root) {
			return root
		}
		s.layout.TextScale -= step
	}
}

// crowdsBoard reports whether text has left the board less than it is due.
func (s *Stack) crowdsBoard(root *ui.Node) bool {
	const leastShare = 0.65
	safe := s.viewport.Safe
	n := root.Find("board")
	if n == nil {
		return false
	}
	board := ui.FitBoard(n.Board.Board.Size(), n.Rect)
	return max(board.W, board.H) < leastShare*min(safe.W, safe.H)
}
