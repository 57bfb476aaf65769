package game

import (
	"time"

	"twenty48/internal/coach"
	"twenty48/internal/screens/explain"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// hint is the coach's move on the current board. It goes when the board changes.
type hint struct {
	coach.Hint
	waiting, shows bool
	cancel         func()
	since          time.Time
}

func (g *Screen) askForHint() {
	game := g.Session.Game()
	if g.Session.Over() || g.hint.waiting {
		return
	}
	g.Consent.BeforeHint(func() {
		g.closeWinCard()
		g.hint = hint{waiting: true}
		g.hint.cancel = g.AI.Hint(game, func(given coach.Hint) {
			// The mark comes with the answer, so a hint that never arrives costs nothing.
			g.Session.Assist()
			g.hint = hint{Hint: given, shows: true, since: g.Now()}
			g.Notices.Speech.Say(g.Words.T("Hint: go {0}.", g.Words.Direction(given.Move)) + " " + g.hintText())
		})
	})
}

func (g *Screen) dropHint() {
	if g.hint.waiting {
		g.hint.cancel()
	}
	g.hint = hint{}
}

// hintText says why the hint's move is good, and which move to avoid.
func (g *Screen) hintText() string {
	text := explain.Benefit(g.Words, g.hint.Reason)
	if g.hint.Danger.Code != "" {
		text += " " + explain.Warning(g.Words, g.hint.Danger)
	}
	return text
}

// hintLine stands in for the status line and New game while a hint shows.
func (g *Screen) hintLine() *ui.Node {
	n := widget.Chip(widget.Centred(widget.Column(0, widget.Text(g.hintText(), widget.SmallSize, theme.Text))), ui.Pad(10, 2))
	n.ID, n.MinHeight, n.Appeared = "hint-line", widget.ControlHeight, g.hint.since
	return n
}

// hintArrow points out the hint's move. It is nil if no hint shows.
func (g *Screen) hintArrow(frame *widget.Frame, board ui.Rect) *ui.Node {
	if !g.hint.shows {
		return nil
	}
	n := frame.MoveArrow(board, g.hint.Move, g.Words.T("Hint: go {0}.", g.Words.Direction(g.hint.Move)), true)
	n.Appeared = g.hint.since
	return n
}
