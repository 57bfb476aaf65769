package coach

import (
	"math"

	"twenty48/ai"
	"twenty48/core"
)

const (
	// tieGap is the difference in cost up to which the AI cannot really tell two moves apart.
	tieGap = 0.05
	// noticeableCost is that from which a move is worth a reason, whatever its grade.
	noticeableCost = 0.1
)

// Judgement is what the coach makes of one move. Its verdict's Better is the move
// that the coach would give, or the one played if that is as good.
type Judgement struct {
	ai.Verdict
	// Cost is how far the move lowered the log-odds of the outlook, against the best
	// move. Unlike Loss, it shows a slip while the game is still safe.
	Cost float64
	// Graded is false for a forced move, and where all moves are nearly as good.
	Graded, Forced bool
	// Strongest is the AI's best move, against which Loss and Cost are measured.
	Strongest core.Direction
	// Before is the outlook that Strongest would have kept.
	Before float64
	// Reason says why Better is better. Its code is "" unless the move is an inaccuracy
	// or worse, or a good one with a noticeable cost.
	Reason Reason
}

// Mistake is a bad move in a game, as a deep look has confirmed it.
type Mistake struct {
	Move  int        // counted from 0
	Board core.Board // before the move
	Judgement
}

// Judge judges a legal move by the advice on its board. The move that [Suggest]
// gives for the same advice is never worse than good.
func Judge(board core.Board, deal core.Deal, advice ai.Advice, played core.Direction) Judgement {
	j := Judgement{Verdict: advice.Judge(played), Cost: Cost(advice, played), Forced: true, Strongest: advice.Best, Before: advice.Outlook[advice.Best]}
	for _, d := range core.Directions() {
		j.Forced = j.Forced && (d == played || !advice.Legal[d])
		j.Graded = j.Graded || advice.Legal[d] && !Tie(advice, d, advice.Best)
	}
	if j.Grade == ai.Best {
		return j
	}
	j.Better = choose(board, deal, advice)
	if !isWorse(advice, played, j.Better) {
		j.Grade = ai.Good
	} else if j.Grade >= ai.Inaccuracy || j.Cost >= noticeableCost {
		j.Reason = whyWorse(board, deal, played, j.Better)
	}
	return j
}

// Cost returns how far a legal move lowers the log-odds of the outlook, against the best move.
func Cost(advice ai.Advice, d core.Direction) float64 {
	return max(0, logOdds(advice.Outlook[advice.Best])-logOdds(advice.Outlook[d]))
}

// Tie reports whether two legal moves are so close that the AI cannot tell them apart.
func Tie(advice ai.Advice, a, b core.Direction) bool {
	return math.Abs(Cost(advice, a)-Cost(advice, b)) <= tieGap
}

// isWorse reports whether one legal move is worse than another, and no tie with it.
func isWorse(advice ai.Advice, d, than core.Direction) bool {
	return Cost(advice, d) > Cost(advice, than) && !Tie(advice, d, than)
}

// logOdds stretches an outlook near 0 and 1. The margins keep it finite, and keep
// moves in a game that is lost anyway from costing much.
func logOdds(outlook float64) float64 {
	const lost, safe = 0.02, 1e-6
	return math.Log((outlook + lost) / (1 - outlook + safe))
}
