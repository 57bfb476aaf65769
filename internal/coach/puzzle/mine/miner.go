//go:build !js

package main

import (
	"cmp"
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

const (
	mostMoves     = 1000 // of a game, which keeps the tiles to those that a learner meets
	mostFromAGame = 3
	leastApart    = 25 // moves between two puzzles of one game
	// A move is clearly best if each other gives away this share of its outlook.
	leastLoss = 0.04
)

// looks returns ever deeper searches. The first two sift cheaply, and all but the first must
// agree on a puzzle's solution.
func looks() []ai.Limit { return []ai.Limit{{Depth: 1}, {Depth: 2}, {Depth: 3}, {Depth: 5}} }

type miner struct {
	judge *ai.Player
	// players play the games, and those that miss a puzzle make it harder.
	players []scripted.Rung
}

func newMiner(model *ai.Model) miner {
	return miner{ai.NewPlayer(ai.Options{Model: model}), scripted.Ladder(model)[1:]} // all but random play
}

// mine plays games until it has count puzzles. No reason gets more than a fifth of them.
func (m miner) mine(count int, seed uint64) (set puzzle.Set) {
	byReason, found := map[coach.Code]int{}, map[string]bool{}
	wanted := func(reason coach.Code) bool { return byReason[reason] <= (count-1)/5 }
	for ; len(set) < count; seed++ {
		player := m.players[seed%uint64(len(m.players))].Player
		game := scripted.Play(player, core.Classic(core.Size{Rows: 4, Cols: 4}), seed, mostMoves)
		enough := min(count, len(set)+mostFromAGame)
		for move := 0; move < game.Len() && len(set) < enough; move++ {
			if p, ok := m.examine(game.StateAt(move).Board, wanted); ok && !found[p.ID] {
				set, found[p.ID] = append(set, p), true
				byReason[p.Reason]++
				move += leastApart
			}
		}
	}
	slices.SortStableFunc(set, func(a, b puzzle.Puzzle) int { return cmp.Compare(a.Difficulty, b.Difficulty) })
	return set
}

// examine returns the puzzle on a board, if there is one with a wanted reason.
func (m miner) examine(board core.Board, wanted func(coach.Code) bool) (p puzzle.Puzzle, ok bool) {
	const leastMoves, leastOutlook = 3, 0.5 // so that a guess seldom wins, and the game is worth saving
	if len(scripted.Legal(board)) < leastMoves {
		return p, false
	}
	var advice ai.Advice
	var next coach.Judgement
	for i, limit := range looks() {
		before := advice.Best
		advice = m.judge.Advise(context.Background(), board, puzzle.FourChance, limit)
		wrong := wrongMoves(board, advice)
		next = wrong[0]
		if i == 0 && next.Loss >= leastLoss/2 { // a glance is let off lightly
			continue
		}
		unexplained := slices.ContainsFunc(wrong, func(j coach.Judgement) bool { return j.Reason.Code == coach.Other })
		if next.Loss < leastLoss || unexplained || !wanted(next.Reason.Code) || advice.Outlook[advice.Best] < leastOutlook || i > 1 && advice.Best != before {
			return p, false
		}
	}
	if leavesCorner(board, advice.Best) { // it may be right, but it would undo what the lessons teach
		return p, false
	}
	p.Entry = puzzle.Entry{
		ID: puzzle.IDOf(board), Board: board.String(), Solution: advice.Best.String(),
		Reason: next.Reason.Code, Difficulty: m.difficulty(board, advice.Best, next.Loss),
	}
	for d, outlook := range advice.Outlook {
		p.Outlook[d] = math.Round(outlook*1000) / 1000
	}
	return p, true
}

func leavesCorner(board core.Board, d core.Direction) bool {
	slid, _ := board.Slide(d, nil)
	_, before := coach.Corner(board)
	_, after := coach.Corner(slid)
	return before && !after
}

// wrongMoves judges each legal move but the best, the least bad first.
func wrongMoves(board core.Board, advice ai.Advice) (wrong []coach.Judgement) {
	for _, d := range scripted.Legal(board) {
		if d != advice.Best {
			wrong = append(wrong, coach.Judge(board, puzzle.FourChance, advice, d))
		}
	}
	slices.SortStableFunc(wrong, func(a, b coach.Judgement) int { return cmp.Compare(a.Loss, b.Loss) })
	return wrong
}

// difficulty rises with the share of the players' tries that miss the solution, and as
// the next best move's loss gets smaller.
func (m miner) difficulty(board core.Board, solution core.Direction, nextLoss float64) int {
	const tries, forMisses, forCloseness = 10, 1200, 300
	random, misses := rand.New(rand.NewPCG(1, 1)), 0
	for _, rung := range m.players {
		for range tries {
			if rung.Player(board, puzzle.FourChance, random) != solution {
				misses++
			}
		}
	}
	return puzzle.Easiest + forMisses*misses/(tries*len(m.players)) + int(forCloseness*leastLoss/nextLoss)
}
