package screens

import "twenty48/internal/ui"

// mostTextScale is as far as the game follows the system's text size.
const mostTextScale = 2

// buildLargest builds a screen with text as near to the system's size as leaves
// room for all of it. A screen that scrolls always has room.
func (s *Stack) buildLargest(screen screen) *ui.Node {
	const step = 0.1
	s.viewport, s.layout.TextScale = s.display.Magnified(min(s.System.TextScale, mostTextScale))
	for {
		root := screen.build()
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
