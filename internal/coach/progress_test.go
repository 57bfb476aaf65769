package coach_test

import (
	"math"
	"testing"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/coach/scripted"
)

func TestProgressFollowsTheWork(t *testing.T) {
	game := scripted.Play(scripted.Random, square(8), 1, 3000)
	// With no mistakes, and with so many that the AI is outplayed, there are no deep looks.
	for _, mistakeEvery := range []int{0, 50, 5} {
		review := coach.NewReview(game, game.Len())
		var work int
		var works, shares []float64
		for q, more := review.Next(); more; q, more = review.Next() {
			var advice []ai.Advice
			for i, board := range q.Boards {
				outlooks := map[core.Direction]float64{}
				if move := len(review.Moves) + i; move < game.Len() && mistakeEvery > 0 && move%mistakeEvery == mistakeEvery/2 {
					outlooks[game.Record().Moves[move]] = 0.85
				}
				advice, work = append(advice, adviceOf(board, outlooks)), work+q.Limit.Work
			}
			q.Answer(advice)
			works, shares = append(works, float64(work)), append(shares, review.Progress())
		}
		for i, share := range shares {
			if done := works[i] / float64(work); math.Abs(share-done) > 0.25*done {
				t.Fatalf("with a mistake every %d moves, it says %.3f after %.3f of the work", mistakeEvery, share, done)
			}
		}
	}
}
