// Package coach judges a player's moves, and says what was wrong with a bad one.
// It has no words of its own: a screen puts its findings into the player's language.
package coach

import (
	"cmp"
	"slices"

	"twenty48/ai"
	"twenty48/core"
)

// mostTurningPoints is the number of moves that a review singles out.
const mostTurningPoints = 8

// Review is the grades of a game's first moves. It grows as the AI's advice comes in.
type Review struct {
	Verdicts []ai.Verdict
	// TurningPoints are the moves that cost most, counted from 0, in order of play.
	TurningPoints []int
	Grades        [ai.Blunder + 1]int // the number of moves with each grade
	Accuracy      float64
}

// Add grades the next of a game's moves by the advice on the boards before them.
func (r *Review) Add(moves []core.Direction, advice []ai.Advice) {
	first := len(r.Verdicts)
	for i, a := range advice {
		verdict := a.Judge(moves[first+i])
		r.Verdicts = append(r.Verdicts, verdict)
		r.Grades[verdict.Grade]++
		if verdict.Grade >= ai.Inaccuracy {
			r.TurningPoints = append(r.TurningPoints, first+i)
		}
	}
	if added := r.Verdicts[first:]; len(added) > 0 {
		r.Accuracy += (ai.Accuracy(added) - r.Accuracy) * float64(len(added)) / float64(len(r.Verdicts))
	}
	slices.SortStableFunc(r.TurningPoints, func(a, b int) int { return cmp.Compare(r.Verdicts[b].Loss, r.Verdicts[a].Loss) })
	r.TurningPoints = r.TurningPoints[:min(len(r.TurningPoints), mostTurningPoints)]
	slices.Sort(r.TurningPoints)
}
