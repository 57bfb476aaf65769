package game

import (
	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

func (g *Screen) showsArrows() bool { return g.Looks.Settings().Arrows == play.On }

// arrows is a button for each move, for players who have chosen that, or else nil.
func (g *Screen) arrows() *ui.Node {
	if !g.showsArrows() {
		return nil
	}
	var buttons []*ui.Node
	for _, d := range []core.Direction{core.Left, core.Up, core.Down, core.Right} {
		button := widget.IconButton(moveID(d), g.moveLabel(d), ui.Arrow(d), func() { g.play(d) })
		buttons = append(buttons, widget.EnabledIf(!g.Session.Over() && !g.card.shows(), button))
	}
	row := widget.Tight(widget.EvenRow(buttons...))
	row.Gap = 4 // so that they are wide enough to touch in the narrowest panel
	return row
}

// unseenArrows stand in for swipes, which a phone's screen reader keeps to itself.
func (g *Screen) unseenArrows(board ui.Rect) *ui.Node {
	if g.showsArrows() {
		return nil
	}
	const side = widget.ControlHeight
	n := widget.Free(board)
	for _, d := range core.Directions() {
		way, centre := ui.Toward(d), board.Center()
		at := ui.Rect{X: centre.X + way.X*(board.W-side)/2, Y: centre.Y + way.Y*(board.H-side)/2}
		n.Children = append(n.Children, &ui.Node{
			ID: moveID(d), Role: ui.RoleGesture, Label: g.moveLabel(d), Action: func() { g.play(d) }, Rect: at.Centered(side, side),
		})
	}
	return n
}

func moveID(d core.Direction) string { return "go-" + d.String() }

func (g *Screen) moveLabel(d core.Direction) string { return g.Words.T("Go {0}", g.Words.Direction(d)) }
