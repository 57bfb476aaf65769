//go:build !js

// Package train teaches a network, on all cores: by self-play with
// temporal-difference learning, or from the exact values where a size is solved.
// docs/ai.md gives the recipe and its cost.
package train

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"twenty48/core"
	"twenty48/internal/ai/ntuple"
)

// Trainer is a network in training. Only Moves may be called while another
// method runs.
type Trainer struct {
	table   *table
	exact   func() exactValues   // solves the size at its first call
	endgame *endgameTraining     // nil unless that is what it learns
	lessons []func() (moves int) // one for each worker
	moves   atomic.Uint64
}

// New returns an untrained network.
func New(layout *ntuple.Layout) *Trainer {
	return &Trainer{table: newTable(layout), exact: sync.OnceValue(func() exactValues { return solve(layout.Size) })}
}

// Size returns the size of board that the network is for.
func (t *Trainer) Size() core.Size { return t.table.layout.Size }

// Moves returns the number of moves that the network has learnt from, in all runs.
func (t *Trainer) Moves() uint64 { return t.moves.Load() }

// Run says how to train.
type Run struct {
	// Until is the number of moves at which to stop, earlier runs included.
	Until uint64
	// Rate is the share of an error that one move may correct. 1 learns fastest;
	// less, toward the end, leaves less noise in the weights.
	Rate float64
	// Refit adds no weights. Packing leaves out the rarer ones, and this lets the
	// weights of a packed model learn to do without them.
	Refit   bool
	Workers int
	Seed    uint64 // with one worker, the same seed gives the same network
}

// Train learns until the run is over or ctx ends.
func (t *Trainer) Train(ctx context.Context, run Run) {
	t.table.rate, t.table.refit = float32(run.Rate), run.Refit
	for len(t.lessons) < run.Workers {
		// The count of moves keeps a resumed run from repeating the first one's games.
		stream := t.Moves() + uint64(len(t.lessons))
		t.lessons = append(t.lessons, t.lessonOf(newLearner(t.table, rand.New(rand.NewPCG(run.Seed, stream)))))
	}
	var working sync.WaitGroup
	for _, learn := range t.lessons[:run.Workers] {
		working.Go(func() {
			for ctx.Err() == nil && t.Moves() < run.Until {
				t.moves.Add(uint64(learn()))
			}
		})
	}
	working.Wait()
}

// lessonOf returns the function with which a worker plays a little and learns from it.
func (t *Trainer) lessonOf(l *learner) func() (moves int) {
	switch {
	case l.Solved():
		return func() int { return l.learnFromSolution(t.exact()) }
	case t.endgame != nil:
		endgame := &endgameLearner{learner: l, blocks: t.endgame.blocks, aloneChance: aloneChance}
		endgame.chooseNextCycle(false)
		return endgame.learnFromSelfPlay
	}
	return l.learnFromSelfPlay
}

// MeanScore plays whole games with no search, always with the same seeds. It is
// a quick gauge of progress.
func (t *Trainer) MeanScore(games, workers int) int64 {
	var sum, next atomic.Int64
	var working sync.WaitGroup
	for range workers {
		working.Go(func() {
			for game := next.Add(1); game <= int64(games); game = next.Add(1) {
				sum.Add(newLearner(t.table, rand.New(rand.NewPCG(0, uint64(game)))).score())
			}
		})
	}
	working.Wait()
	return sum.Load() / int64(games)
}
