//go:build !js

package train

import (
	"math"

	"twenty48/internal/ai/ntuple"
)

// entry is a weight with what it remembers of its errors. While they all point one
// way it learns at full rate, and as they begin to cancel it slows down (temporal
// coherence, as in Jaśkowski 2018). Training mostly waits for memory, so the
// three numbers are kept where one read fetches them all.
type entry struct{ weight, sum, absolute float32 }

// update gives the weight at most that share of an error, and returns the change.
func (e *entry) update(err, share float32) (change float32) {
	const tiny = 1e-9 // makes the rate 1 at first
	change = err * share * (abs(e.sum) + tiny) / (e.absolute + tiny)
	e.weight += change
	e.sum += err
	e.absolute += abs(err)
	return change
}

// table is a network being trained: an entry for every feature, 1.6 GB in all.
//
// All workers share one table with no lock. They seldom meet at a weight, and when
// they do one small update is lost, which learning does not notice.
type table struct {
	layout *ntuple.Layout
	rate   float32 // see Run.Rate
	refit  bool    // see Run.Refit
	// Dividing by the slope of Chance turns an error into log-odds. These bounds keep a
	// surprise on a board that seemed certain from wrecking its weights.
	minSlope, maxError float32

	stages [ntuple.Stages]float32
	heads  *[ntuple.Heads]entry
	tails  *[featureCount]entry
}

const featureCount = ntuple.Heads * ntuple.Tails

func newTable(layout *ntuple.Layout) *table {
	t := &table{layout: layout, minSlope: 0.02, maxError: 2, heads: new([ntuple.Heads]entry), tails: new([featureCount]entry)}
	preferHugePages(t.heads[:])
	preferHugePages(t.tails[:])
	return t
}

// sum adds up the weights of some features.
func (t *table) sum(features []ntuple.Feature) float32 {
	heads, tails := t.heads, t.tails
	var fromHeads, fromTails float32
	for _, f := range features {
		f %= featureCount
		fromHeads += heads[f/ntuple.Tails].weight
		fromTails += tails[f].weight
	}
	return fromHeads + fromTails
}

// value judges a slid board.
func (t *table) value(board ntuple.Board, stage int) float32 {
	var buffer [ntuple.MaxFeatures]ntuple.Feature
	return ntuple.Chance(t.stages[stage] + t.sum(t.layout.Features(board, &buffer)))
}

// learn moves the value of a slid board toward target, and returns the new value.
func (t *table) learn(board ntuple.Board, stage int, target float32, withHeads bool) float32 {
	var buffer [ntuple.MaxFeatures]ntuple.Feature
	features := t.layout.Features(board, &buffer)
	logOdds := t.stages[stage] + t.sum(features)
	value := ntuple.Chance(logOdds)

	const stageRate = 0.02
	err := max(-t.maxError, min((target-value)/max(value*(1-value), t.minSlope), t.maxError))
	share := t.rate / float32(2*len(features))
	for _, f := range features {
		if tail := &t.tails[f%featureCount]; !t.refit || tail.absolute != 0 {
			logOdds += tail.update(err, share)
		}
	}
	if withHeads {
		for _, f := range features {
			logOdds += t.heads[f%featureCount/ntuple.Tails].update(err, share)
		}
		t.stages[stage] += err * stageRate
	}
	return ntuple.Chance(logOdds)
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
