package game

import (
	"twenty48/internal/play"
	"twenty48/internal/ui"
)

func (g *Screen) showsArrows() bool { return g.Looks.Settings().Arrows == play.On }

// arrows is a button for each move, for players who have chosen that, or else nil.
func (g *Screen) arrows() *ui.Node {
	if !g.showsArrows() {
		return nil
	}
	return g.Board.Arrows(!g.Session.Over() && !g.card.shows(), g.play)
}

// unseenArrows is the moves for a screen reader, or nil if they have buttons.
func (g *Screen) unseenArrows(board ui.Rect) *ui.Node {
	if g.showsArrows() {
		return nil
	}
	return g.Board.UnseenArrows(board, g.play)
}
