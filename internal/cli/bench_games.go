//go:build !js

package cli

import (
	"fmt"
	"sync"
	"time"

	"twenty48/core"
)

// benchResult is how one game of a benchmark went.
type benchResult struct {
	core.State
	stopped           bool // it could have gone on
	thinking, longest time.Duration
	loss              float64 // in points, against perfect play
}

// count takes in a move that was chosen on the result's board, and the time that this took.
func (r *benchResult) count(b benchmark, move core.Direction, took time.Duration) {
	r.thinking, r.longest = r.thinking+took, max(r.longest, took)
	if b.solution != nil {
		r.loss += b.solution.Loss(r.Board, move)
	}
}

// playGames returns the results in the order of their seeds.
func (p *Program) playGames(b benchmark, newStrategy func() strategy) []benchResult {
	results := make([]benchResult, b.games)
	tally := &benchTally{progress: p.startProgress(), games: b.games, maxMoves: b.maxMoves}
	var playing sync.WaitGroup
	for range min(b.cores, b.games) {
		playing.Go(func() {
			choose := newStrategy()
			for i, ok := tally.take(); ok; i, ok = tally.take() {
				results[i] = p.playGame(b, b.seed+uint64(i), choose, tally)
			}
		})
	}
	playing.Wait()
	return results
}

func (p *Program) playGame(b benchmark, seed uint64, choose strategy, tally *benchTally) (result benchResult) {
	const movesBetweenTallies = 100
	game, _ := core.NewGame(core.Record{Rules: core.Classic(b.size), Origin: core.GivenSeed, Seed: seed}) // classic rules are sound
	counted := 0
	for result.State = game.State(); !game.Over() && result.Moves < b.maxMoves; result.State = game.State() {
		start := p.Now()
		move := choose(result.Board)
		result.count(b, move, p.Now().Sub(start))
		game.Move(move, nil)
		if result.Moves-counted >= movesBetweenTallies {
			tally.advance(result.Moves - counted)
			counted = result.Moves
		}
	}
	tally.finish(result.Moves)
	tally.advance(result.Moves - counted)
	result.stopped = !result.Board.Stuck()
	return result
}

// benchTally hands out a benchmark's games, and reports on its progress.
type benchTally struct {
	progress        *progress
	games, maxMoves int

	mu                   sync.Mutex
	taken, finished      int
	moves, finishedMoves int
}

func (t *benchTally) take() (game int, ok bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.taken++
	return t.taken - 1, t.taken <= t.games
}

func (t *benchTally) finish(moves int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.finished++
	t.finishedMoves += moves
}

// advance expects the games to come to be as long as the finished ones. Until
// one has finished, it can only guess.
func (t *benchTally) advance(moves int) {
	const guess = 15_000 // moves in a good game on 4x4
	t.mu.Lock()
	defer t.mu.Unlock()
	t.moves += moves
	length := float64(min(t.maxMoves, guess))
	if t.finished > 0 {
		length = float64(t.finishedMoves) / float64(t.finished)
	}
	// The games under way are never quite done, however long they have lasted.
	const nearlyDone = 0.9
	underWay := float64(min(t.taken, t.games) - t.finished)
	done := float64(t.finished) + min(float64(t.moves-t.finishedMoves)/max(1, length), nearlyDone*underWay)
	t.progress.report(done/float64(t.games), fmt.Sprintf("%d of %d games", t.finished, t.games))
}
