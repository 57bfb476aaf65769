//go:build !js

package main

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/coach/puzzle"
	"twenty48/internal/coach/scripted"
)

// A move is clearly best if each other gives away this share of its outlook. The model
// knows endgames less well, so they need a wider margin.
const (
	minLoss        = 0.04
	minEndgameLoss = 0.1
)

// looks returns ever deeper searches. The first ones sift cheaply, and all but the very
// first must agree on a puzzle's solution.
func looks() []ai.Limit {
	return []ai.Limit{{Depth: 1}, {Depth: 2}, {Depth: 3}, {Depth: 5}, coach.DeepLook(), {Work: 200_000}}
}

// examine returns the puzzle on a board, without its difficulty, if there is one and it is wanted.
func (m miner) examine(board core.Board, wanted func(puzzle.Puzzle) bool) (p puzzle.Puzzle, ok bool) {
	const minMoves = 3 // so that a guess seldom wins
	if len(scripted.Legal(board)) < minMoves {
		return p, false
	}
	for i, limit := range looks() {
		before := p.Solution
		advice := m.judge.AdviseUnder(context.Background(), board, puzzle.Deal(), limit)
		if i == 0 { // a glance is let off lightly
			if nextLoss(advice) < minLoss/2 {
				return p, false
			}
			continue
		}
		p = puzzle.Puzzle{ID: puzzle.IDOf(board), Board: board.String(), Solution: advice.Best.String()}
		for d, outlook := range advice.Outlook {
			p.Outlook[d] = math.Round(outlook*1000) / 1000
		}
		if i > 1 && p.Solution != before || !isClear(p) || !teaches(p) || !wanted(p) {
			return p, false
		}
	}
	return p, true
}

func wrongMoves(advice ai.Advice) (wrong []core.Direction) {
	for _, d := range core.Directions() {
		if advice.Legal[d] && d != advice.Best {
			wrong = append(wrong, d)
		}
	}
	return wrong
}

// nextLoss returns what the second best move gives away.
func nextLoss(advice ai.Advice) float64 {
	loss := 1.0
	for _, d := range wrongMoves(advice) {
		loss = min(loss, advice.Judge(d).Loss)
	}
	return loss
}

// isClear reports whether the game is worth saving, and only the solution can be defended.
func isClear(p puzzle.Puzzle) bool {
	const minOutlook = 0.5
	advice, margin := p.Advice(), minLoss
	if p.IsEndgame() {
		margin = minEndgameLoss
	}
	return advice.Outlook[advice.Best] >= minOutlook && nextLoss(advice) >= margin
}

// teaches reports whether a puzzle agrees with the lessons, takes a thought, and can be
// explained. Its solution leaves the largest tile in a corner. Pressing toward that corner
// can go wrong, and so can pressing left and down. The coach has a reason for the solution
// and against each other move.
func teaches(p puzzle.Puzzle) bool {
	board, advice := p.Position(), p.Advice()
	slid, _ := board.Slide(advice.Best, nil)
	corner, cornered := coach.Corner(slid)
	wrong := wrongMoves(advice)
	canGoWrong := func(moves ...core.Direction) bool {
		return slices.ContainsFunc(moves, func(d core.Direction) bool { return slices.Contains(wrong, d) })
	}
	unexplained := func(d core.Direction) bool {
		return !slices.Contains(coach.Ideas(), coach.Judge(board, puzzle.Deal(), advice, d).Reason.Code)
	}
	return cornered && canGoWrong(toward(corner)...) && canGoWrong(core.Left, core.Down) &&
		!slices.ContainsFunc(wrong, unexplained) && slices.Contains(coach.Ideas(), p.Entry().Reason)
}

// difficulty rises with the share of the players' tries that miss the solution, and as
// the next best move's loss gets smaller.
func (m miner) difficulty(p puzzle.Puzzle) int {
	const tries, forMisses, forCloseness = 10, 1200, 300
	board, advice := p.Position(), p.Advice()
	random, misses := rand.New(rand.NewPCG(1, 1)), 0
	for _, player := range m.players {
		for range tries {
			if player(board, puzzle.Deal(), random) != advice.Best {
				misses++
			}
		}
	}
	return puzzle.Easiest + forMisses*misses/(tries*len(m.players)) + int(forCloseness*minLoss/nextLoss(advice))
}
