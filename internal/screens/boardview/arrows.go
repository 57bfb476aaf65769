package boardview

import (
	"twenty48/core"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// Arrows is a button for each move, for players who have chosen that.
func (v *View) Arrows(enabled bool, move func(core.Direction)) *ui.Node {
	var buttons []*ui.Node
	for _, d := range []core.Direction{core.Left, core.Up, core.Down, core.Right} {
		button := widget.IconButton(moveID(d), v.moveLabel(d), ui.Arrow(d), func() { move(d) })
		buttons = append(buttons, widget.EnabledIf(enabled, button))
	}
	row := widget.Tight(widget.EvenRow(buttons...))
	row.Gap = 4 // so that they are wide enough to touch in the narrowest panel
	return row
}

// UnseenArrows stand in for swipes, which a phone's screen reader keeps to itself.
func (v *View) UnseenArrows(board ui.Rect, move func(core.Direction)) *ui.Node {
	const side = widget.ControlHeight
	n := widget.Free(board)
	for _, d := range core.Directions() {
		way, centre := ui.Toward(d), board.Center()
		at := ui.Rect{X: centre.X + way.X*(board.W-side)/2, Y: centre.Y + way.Y*(board.H-side)/2}
		n.Children = append(n.Children, &ui.Node{
			ID: moveID(d), Role: ui.RoleGesture, Label: v.moveLabel(d), Action: func() { move(d) }, Rect: at.Centered(side, side),
		})
	}
	return n
}

func moveID(d core.Direction) string { return "go-" + d.String() }

func (v *View) moveLabel(d core.Direction) string { return v.Words.T("Go {0}", v.Words.Direction(d)) }
