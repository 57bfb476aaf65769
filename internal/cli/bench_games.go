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
	stopped           bool // the limit on moves has ended it
	thinking, longest time.Duration
	loss              float64 // in points, against perfect play
}

// playGames returns the results in the order of their seeds.
func (p *Program) playGames(b benchmark, newStrategy func() strategy) []benchResult {
	const movesBetweenTallies = 100
	results := make([]benchResult, b.games)
	tally := &benchTally{progress: p.startProgress(), games: b.games, maxMoves: b.maxMoves}
	var playing sync.WaitGroup
	for range min(b.cores, b.games) {
		playing.Go(func() {
			choose := newStrategy()
			for i, ok := tally.take(); ok; i, ok = tally.take() {
				results[i], _ = p.playGame(b, b.newGame(i), func(game *core.Game) (core.Direction, error) { // a strategy cannot fail
					if game.Len()%movesBetweenTallies == movesBetweenTallies-1 {
						tally.advance(movesBetweenTallies)
					}
					return choose(game.State().Board), nil
				})
				tally.finish(results[i].Moves)
				tally.advance(results[i].Moves % movesBetweenTallies)
			}
		})
	}
	playing.Wait()
	return results
}

// newGame returns one of the benchmark's games, counted from 0.
func (b benchmark) newGame(i int) *core.Game {
	record := core.Record{Rules: b.rules, Origin: core.GivenSeed}
	if len(b.starts) > 0 {
		record = b.starts[i%len(b.starts)]
	}
	record.Seed = b.seed + uint64(i)
	game, _ := core.NewGame(record) // the rules and the starts have been checked
	return game
}

// playGame plays a game to its end, the limit on moves or the tile of -until, and times each choice.
func (p *Program) playGame(b benchmark, game *core.Game, choose func(*core.Game) (core.Direction, error)) (result benchResult, err error) {
	for result.State = game.State(); game.CanMove() && result.Moves < b.maxMoves && !b.isOver(result.Board); result.State = game.State() {
		start := p.Now()
		move, err := choose(game)
		if err != nil {
			return result, err
		}
		took := p.Now().Sub(start)
		result.thinking, result.longest = result.thinking+took, max(result.longest, took)
		if b.solution != nil {
			result.loss += b.solution.Loss(result.Board, move)
		}
		game.Move(move, nil)
	}
	result.stopped = game.CanMove() && !b.isOver(result.Board)
	return result, nil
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
