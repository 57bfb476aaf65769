package coach

import (
	"slices"

	"twenty48/ai"
	"twenty48/core"
)

const (
	maxTurningPoints = 3
	// nearby is the number of moves within which slips belong to the same trouble.
	nearby = 12
	// decisiveLoss is the share of the outlook from which one move can be said to lose a game.
	decisiveLoss = 0.5
)

// TurningPoint is a move that set the game back. Moves count from 0.
type TurningPoint struct {
	Move int
	// From and To are the first and the last bad move near it.
	From, To int
	Reason   Reason
	// Ended says that the move gave away half the outlook or more, and that the game
	// was lost without having recovered from it.
	Ended bool
}

// TurningPoints returns the few mistakes that cost most, the worst first. Of those that
// are near each other it takes only the worst, unless another is decisive too.
func (r *Review) TurningPoints() (points []TurningPoint) {
	for _, m := range r.Mistakes(ai.Mistake) {
		isNear := func(p TurningPoint) bool { return max(p.Move-m.Move, m.Move-p.Move) <= nearby }
		if len(points) < maxTurningPoints && (m.Loss >= decisiveLoss || !slices.ContainsFunc(points, isNear)) {
			points = append(points, r.turningPoint(m.Move))
		}
	}
	return points
}

func (r *Review) turningPoint(move int) TurningPoint {
	j := r.Moves[move]
	point := TurningPoint{Move: move, From: move, To: move, Reason: j.Reason}
	for other := max(0, move-nearby); other < min(len(r.Moves), move+nearby+1); other++ {
		if r.Moves[other].Grade >= ai.Inaccuracy {
			point.From, point.To = min(point.From, other), max(point.To, other)
		}
	}
	recovers := func(later Judgement) bool { return later.Before > (j.Before+j.Outlook)/2 }
	point.Ended = j.Loss >= decisiveLoss && r.isLostAfter(move) && !slices.ContainsFunc(r.Moves[move+1:], recovers)
	return point
}

// isLostAfter reports whether the game has ended for want of a move, with no power-up
// between a move and that end.
func (r *Review) isLostAfter(move int) bool {
	end := *r.game // seeking in the copy leaves the game where it is
	end.Seek(r.Len())
	isBetween := func(use core.Use) bool { return use.At > move && use.At <= r.Len() && use.Power != core.Undo }
	return end.Over() && end.State().Board.Stuck() && !slices.ContainsFunc(end.Record().Uses, isBetween)
}

// Standing returns how well the game stood after each move so far, from 0 to 1 for its
// best. The scale is in log-odds, which show a slide long before the outlook does.
func (r *Review) Standing() []float64 {
	const span = 4 // in log-odds: a position so far below the best is at the bottom
	values := make([]float64, len(r.Moves))
	top := logOdds(0) + span
	for i, j := range r.Moves {
		values[i] = logOdds(j.Outlook)
		top = max(top, values[i])
	}
	for i, value := range values {
		values[i] = max(0, 1-(top-value)/span)
	}
	return values
}
