package explain

import (
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// Outcomes shows side by side what the two moves of a reason do to a board, each with
// its sentence and with the tiles in question marked. The boards get that height.
func Outcomes(w *words.Words, board core.Board, r coach.Reason, height float64) *ui.Node {
	side := func(title string, d core.Direction, marks []core.Cell, sentence string) *ui.Node {
		slid, _ := board.Slide(d, nil)
		picture := widget.Marked(marks, widget.StillBoard(slid, height))
		picture.Label = w.Board(slid)
		heading := widget.Tight(widget.Centred(widget.Row(4, widget.Icon(ui.Arrow(d), theme.Text), widget.Bold(title, widget.SmallSize, theme.Text))))
		return widget.Column(4, heading, picture, widget.Aligned(ui.Middle, widget.Text(sentence, widget.SmallSize, theme.Text)))
	}
	return widget.EvenRow(
		side(w.T("Played"), r.Worse, r.Marks.Worse, Fault(w, r)),
		side(w.T("Better"), r.Better, r.Marks.Better, Benefit(w, r)))
}
