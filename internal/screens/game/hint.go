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

// askForHint has the coach point out a move, if the player agrees to what that costs.
func (g *Screen) askForHint() {
	game := g.current.Game()
	if !g.current.CanMove() || g.hint.waiting {
		return
	}
	g.consent.BeforeHint(func() {
		g.closeWinCard()
		g.board.Cancel()
		g.dropHint()
		g.hint.waiting = true
		g.hint.cancel = g.ai.Hint(game, func(given coach.Hint) {
			// The mark comes with the answer, so a hint that never arrives costs nothing.
			g.current.Assist()
			g.hint = hint{Hint: given, shows: true, since: g.Now()}
			g.board.ShowHint(given.Move)
			g.Notices.Speech.Say(g.Words.T("Hint: go {0}.", g.Words.Direction(given.Move)) + " " + g.hintText())
		})
	})
}

func (g *Screen) dropHint() {
	if g.hint.waiting {
		g.hint.cancel()
	}
	g.hint = hint{}
	g.board.DropHint()
}

// hintText compares the hint's move with the one that the player would think of.
func (g *Screen) hintText() string { return explain.Benefit(g.Words, g.hint.Reason) }

// hintLine stands in for the status line and New game while a hint shows. If there is
// another move, a tap on it shows what happens after each.
func (g *Screen) hintLine() *ui.Node {
	text := widget.Grow(widget.Centred(widget.Column(0, widget.Text(g.hintText(), widget.SmallSize, theme.Text))))
	n := widget.Chip(widget.Tight(widget.Row(2, text)), ui.Pad(10, 2))
	n.ID, n.MinHeight, n.Appeared = "hint-line", widget.ControlHeight, g.hint.since
	if other := g.hint.Reason.Worse; other != g.hint.Move {
		n.Children, n.Pad.Right = append(n.Children, widget.Icon(ui.IconForward, theme.SoftText)), 2
		widget.Pressable(n.ID, g.hintText(), func() { g.ai.ShowWhatHappens(g.current.Game(), other, g.hint.Move) }, n)
		n.Help = g.Words.T("Show what happens")
	}
	return n
}
