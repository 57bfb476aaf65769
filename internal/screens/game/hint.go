package game

import (
	"time"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// hint is the AI's advice on the current board. It goes when the board changes.
type hint struct {
	waiting bool
	cancel  func()
	advice  ai.Advice
	since   time.Time
}

func (g *Screen) askForHint() {
	game := g.Session.Game()
	if g.Session.Over() || g.hint.waiting {
		return
	}
	g.Consent.BeforeHint(func() {
		g.closeWinCard()
		g.hint = hint{waiting: true}
		g.hint.cancel = g.AI.Advise(game, g.AI.ThinkTime, func(advice ai.Advice) {
			// The mark comes with the answer, so a hint that never arrives costs nothing.
			g.Session.Assist()
			g.hint = hint{advice: advice, since: g.Now()}
			g.Notices.Speech.Say(g.Words.T("Hint: go {0}.", g.Words.Direction(advice.Best)))
		})
	})
}

func (g *Screen) dropHint() {
	if g.hint.waiting {
		g.hint.cancel()
	}
	g.hint = hint{}
}

// hintNode points out the best move, and says what each other legal one would cost.
func (g *Screen) hintNode(frame *widget.Frame, board ui.Rect) *ui.Node {
	advice := g.hint.advice
	if !advice.CanMove() {
		return nil
	}
	n := widget.Free(board)
	n.Appeared = g.hint.since
	for _, d := range core.Directions() {
		switch {
		case d == advice.Best:
			n.Children = append(n.Children, g.AI.BestBadge(frame, board, d))
		case advice.Legal[d]:
			n.Children = append(n.Children, g.AI.LossBadge(frame, board, d, advice.Judge(d).Loss))
		}
	}
	return n
}
