package screens

import (
	"time"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/ui"
)

// hint is the AI's advice on the current board. It goes when the board changes.
type hint struct {
	waiting bool
	cancel  func()
	advice  ai.Advice
	since   time.Time
}

func (g *gameScreen) askForHint() {
	game := g.Session.Game()
	if game.Over() || g.hint.waiting {
		return
	}
	g.beforeAdvice(game, func() {
		g.putWinCardAway()
		g.hint = hint{waiting: true}
		g.hint.cancel = g.advise(ai.Limit{Time: g.ThinkTime}, func(advice ai.Advice) {
			// The mark comes with the answer, so a hint that never arrives costs nothing.
			g.Session.Assist()
			g.hint = hint{advice: advice, since: g.Now()}
			g.say(g.T("Hint: go {0}.", g.directionName(advice.Best)))
		})
	})
}

func (g *gameScreen) dropHint() {
	if g.hint.waiting {
		g.hint.cancel()
	}
	g.hint, g.stale = hint{}, true
}

// hintNode points out the best move, and says what each other legal one would cost.
func (g *gameScreen) hintNode(board ui.Rect) *ui.Node {
	advice := g.hint.advice
	if !advice.CanMove() {
		return nil
	}
	n := free(board)
	n.Appeared = g.hint.since
	for _, d := range core.Directions() {
		switch {
		case d == advice.Best:
			n.Children = append(n.Children, g.signpost(board, d, g.T("best"), true))
		case advice.Legal[d]:
			n.Children = append(n.Children, g.signpost(board, d, g.cost(advice.Judge(d).Loss), false))
		}
	}
	return n
}
