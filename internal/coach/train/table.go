//go:build !js

package train

import (
	"math"

	"twenty48/internal/coach/ntuple"
)

// coherence is what a weight remembers of its errors. While they all point one
// way it learns at full rate, and as they begin to cancel it slows down (temporal
// coherence, as in Jaśkowski 2018).
type coherence struct{ sum, absolute float32 }

// update gives a weight at most that share of an error, and returns the change.
func (c *coherence) update(weight *float32, err, share float32) (change float32) {
	const tiny = 1e-9 // makes the rate 1 at first
	change = err * share * (abs(c.sum) + tiny) / (c.absolute + tiny)
	*weight += change
	c.sum += err
	c.absolute += abs(err)
	return change
}

// table is a network being trained: a weight for every feature, 1.6 GB in all.
//
// All workers share one table with no lock. They seldom meet at a weight, and when
// they do one small update is lost, which learning does not notice.
type table struct {
	ntuple.Weights
	rate  float32 // see Run.Rate
	heads *[ntuple.Heads]coherence
	tails *[ntuple.Heads * ntuple.Tails]coherence
}

const featureCount = ntuple.Heads * ntuple.Tails

func newTable() *table {
	t := &table{
		Weights: ntuple.Weights{Stages: new([ntuple.Stages]float32), Heads: new([ntuple.Heads]float32), Tails: new([featureCount]float32)},
		heads:   new([ntuple.Heads]coherence), tails: new([featureCount]coherence),
	}
	preferHugePages(t.Tails[:])
	preferHugePages(t.tails[:])
	return t
}

// sum adds up the weights of some features.
func (t *table) sum(features *[ntuple.FeatureCount]ntuple.Feature) float32 {
	heads, tails := t.Heads, t.Tails
	var fromHeads, fromTails float32
	for _, f := range features {
		f %= featureCount
		fromHeads += heads[f/ntuple.Tails]
		fromTails += tails[f]
	}
	return fromHeads + fromTails
}

// learn moves the value of a slid board toward target, and returns the new value.
func (t *table) learn(board ntuple.Board, stage int, target float32, withHeads bool) float32 {
	var features [ntuple.FeatureCount]ntuple.Feature
	board.Features(&features)
	tails, coherences := t.Tails, t.tails
	logOdds := t.Stages[stage] + t.sum(&features)
	value := ntuple.Chance(logOdds)

	// Dividing by the slope of Chance turns the error into log-odds. Both bounds
	// keep a surprise on a board that seemed certain from wrecking its weights.
	const leastSlope, largestError, stageRate = 0.02, 2, 0.02
	err := max(-largestError, min((target-value)/max(value*(1-value), leastSlope), largestError))
	share := t.rate / (2 * ntuple.FeatureCount)
	for _, f := range &features {
		f %= featureCount
		logOdds += coherences[f].update(&tails[f], err, share)
	}
	if withHeads {
		for _, f := range &features {
			head := f % featureCount / ntuple.Tails
			logOdds += t.heads[head].update(&t.Heads[head], err, share)
		}
		t.Stages[stage] += err * stageRate
	}
	return ntuple.Chance(logOdds)
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
