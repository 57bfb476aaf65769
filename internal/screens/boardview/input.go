package boardview

import (
	"twenty48/core"
	"twenty48/internal/library"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// Handle turns directions and swipes into calls of move, and reads the board out. It
// reports whether it has dealt with the intent. Move is nil while the screen waits for one
// of its buttons, and directions then move the focus.
func (v *View) Handle(intent ui.Intent, move func(core.Direction)) bool {
	move = v.usable(move)
	play := func(d core.Direction) {
		v.env.Stack.Surface().Focus("")
		v.play(d, move)
	}
	switch {
	case v.ReadOut(intent):
		return true
	case intent.IsPointer():
		if d, swiped := v.swipe.track(intent); swiped && move != nil {
			play(d)
		}
		return false // buttons see the pointer too, and ignore a drag
	case intent.Kind != ui.Go:
		return false
	case move != nil && !intent.Repeat:
		play(intent.Direction)
	}
	return move != nil || intent.Repeat && !v.watched
}

// usable returns move, or nil while the player chooses tiles, or has only a power-up left.
func (v *View) usable(move func(core.Direction)) func(core.Direction) {
	if v.Picking() || v.session.NeedsPowerUp() && !v.Hidden() {
		return nil
	}
	return move
}

// play makes a move. On a hidden board it only brings the board back.
func (v *View) play(d core.Direction, move func(core.Direction)) {
	if v.Hidden() {
		v.Reveal()
	} else {
		move(d)
	}
}

// Cancel forgets a drag that has yet to make its move, and a choice of tiles.
func (v *View) Cancel() { v.swipe, v.picker = swipe{}, nil }

// HasArrows reports whether the player has chosen a button for each move.
func (v *View) HasArrows() bool { return v.env.Looks.Settings().Arrows == library.On }

// Arrows returns those buttons, or nil.
func (v *View) Arrows(move func(core.Direction)) *ui.Node {
	if !v.HasArrows() {
		return nil
	}
	var buttons []*ui.Node
	for _, d := range []core.Direction{core.Left, core.Up, core.Down, core.Right} {
		button := widget.IconButton(moveID(d), v.moveLabel(d), ui.Arrow(d), func() { v.play(d, move) })
		buttons = append(buttons, widget.EnabledIf(v.usable(move) != nil, button))
	}
	row := widget.Tight(widget.EvenRow(buttons...))
	row.Gap = 4 // so that they are wide enough to touch in the narrowest panel
	return row
}

// UnseenArrows stand in for swipes, which a phone's screen reader keeps to itself. They
// are nil where there are buttons, or no moves.
func (v *View) UnseenArrows(board ui.Rect, move func(core.Direction)) *ui.Node {
	if v.HasArrows() || v.usable(move) == nil {
		return nil
	}
	const side = widget.ControlHeight
	board = ui.FitBoard(v.Size(), board)
	n := widget.Free(board)
	for _, d := range core.Directions() {
		way, centre := ui.Toward(d), board.Center()
		at := ui.Rect{X: centre.X + way.X*(board.W-side)/2, Y: centre.Y + way.Y*(board.H-side)/2}
		n.Children = append(n.Children, &ui.Node{
			ID: moveID(d), Role: ui.RoleGesture, Label: v.moveLabel(d), Action: func() { v.play(d, move) }, Rect: at.Centered(side, side),
		})
	}
	return n
}

func moveID(d core.Direction) string { return "go-" + d.String() }

func (v *View) moveLabel(d core.Direction) string {
	return v.env.Words.T("Go {0}", v.env.Words.Direction(d))
}
