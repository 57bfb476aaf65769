package coach

import (
	"math"
	"slices"

	"twenty48/ai"
	"twenty48/core"
)

const (
	luckBatch = 1000 // boards
	// maxLuckyCells is the most empty cells at which it matters where a tile lands.
	maxLuckyCells = 8
)

// luckSum adds up how much better the new tiles were than the mean of those that could
// have come, and how much that sum varies by chance.
type luckSum struct{ gain, variance float64 }

// draw is the new tiles that could have come after one move.
type draw struct {
	arrivals []arrival
	came     int // the index of the one that did
}

// add takes in a draw, with the advice on the board that each of its tiles makes.
func (l *luckSum) add(d draw, advice []ai.Advice) {
	// Without a floor, the one tile that ends a game would decide its luck.
	const deepestFall = 0.5
	values := make([]float64, len(d.arrivals))
	for i := range values {
		values[i] = logOdds(advice[i].Outlook[advice[i].Best])
	}
	floor := slices.Max(values) - deepestFall
	var mean float64
	for i, a := range d.arrivals {
		values[i] = max(values[i], floor)
		mean += a.chance * values[i]
	}
	for i, a := range d.arrivals {
		l.variance += a.chance * (values[i] - mean) * (values[i] - mean)
	}
	l.gain += values[d.came] - mean
}

// luckQuestion asks about the tiles that could have come after the next moves. It
// reports false if no more moves need that.
func (r *Review) luckQuestion() (Question, bool) {
	q := Question{Limit: ai.Limit{Depth: 1}}
	var draws []draw
	for ; r.luckAt < r.Len() && len(q.Boards) < luckBatch; r.luckAt++ {
		slid, _ := r.Board(r.luckAt).Slide(r.played[r.luckAt], nil)
		if slid.EmptyCells() > maxLuckyCells {
			continue
		}
		possible, next := arrivals(slid, r.deal()), r.game.AfterMove(r.luckAt+1).Board
		made := make([]core.Board, len(possible))
		for i, a := range possible {
			made[i] = slid.With(a.Cell, a.Tile)
		}
		// A game from another program may have tiles that these rules never deal.
		if came := slices.Index(made, next); came >= 0 {
			draws, q.Boards = append(draws, draw{possible, came}), append(q.Boards, made...)
		}
	}
	q.Answer = func(advice []ai.Advice) {
		for _, d := range draws {
			r.luck.add(d, advice)
			advice = advice[len(d.arrivals):]
		}
	}
	return q, len(draws) > 0
}

// Luck returns the share of games in which the new tiles fall worse, in hundredths:
// from 0 for the worst tiles through 0.5 to 1.
func (r *Review) Luck() float64 {
	const none = 1e-12
	if r.luck.variance < none {
		return 0.5
	}
	return math.Round(50*(1+math.Erf(r.luck.gain/math.Sqrt(2*r.luck.variance)))) / 100
}
