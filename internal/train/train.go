//go:build !js

// Package train teaches the 4x4 network by self-play, with temporal-difference
// learning on all cores. docs/ai.md gives the recipe and its cost.
package train

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"twenty48/internal/ntuple"
)

// Trainer is a network in training. Only Moves may be called while another
// method runs.
type Trainer struct {
	table    *table
	rows     *ntuple.Rows
	learners []*learner
	moves    atomic.Uint64
}

// New returns an untrained network.
func New() *Trainer { return &Trainer{table: newTable(), rows: ntuple.NewRows()} }

// Moves returns the number of moves that the network has learnt from, in all runs.
func (t *Trainer) Moves() uint64 { return t.moves.Load() }

// Train learns until the network has seen a total of so many moves, or ctx ends.
// With one worker, the same seed gives the same network.
func (t *Trainer) Train(ctx context.Context, total uint64, workers int, seed uint64) {
	for len(t.learners) < workers {
		// The count of moves keeps a resumed run from repeating the first one's games.
		stream := t.Moves() + uint64(len(t.learners))
		t.learners = append(t.learners, newLearner(t.table, t.rows, rand.New(rand.NewPCG(seed, stream))))
	}
	var working sync.WaitGroup
	for _, l := range t.learners[:workers] {
		working.Go(func() {
			for ctx.Err() == nil && t.Moves() < total {
				t.moves.Add(uint64(l.lap()))
			}
		})
	}
	working.Wait()
}

// MeanScore plays whole games with no search, always with the same seeds. It is
// a quick gauge of progress; search roughly doubles it.
func (t *Trainer) MeanScore(games, workers int) int64 {
	var sum, next atomic.Int64
	var working sync.WaitGroup
	for range workers {
		working.Go(func() {
			for game := next.Add(1); game <= int64(games); game = next.Add(1) {
				sum.Add(newLearner(t.table, t.rows, rand.New(rand.NewPCG(0, uint64(game)))).score())
			}
		})
	}
	working.Wait()
	return sum.Load() / int64(games)
}
