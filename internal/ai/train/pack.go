//go:build !js

package train

import (
	"io"
	"math"

	"twenty48/internal/ai/ntuple"
)

// Pack returns the most exact model's file that has at most maxBytes, or else the
// smallest that there can be.
func (t *Trainer) Pack(maxBytes int) []byte {
	if e := t.endgame; e != nil {
		const bookShare = 0.65
		book := e.writeBook(t.table, int(bookShare*float64(maxBytes)))
		return e.Base.PackEndgame(book, t.packWeights(t.table.weights(e.Base.Unpack()), maxBytes-len(e.Base.PackEndgame(book, nil))))
	}
	weights := t.table.weights(new(ntuple.Weights))
	if t.table.layout.Solved() {
		weights.Ceilings = t.exact().ceilings
	}
	return t.packWeights(weights, maxBytes)
}

func (t *Trainer) packWeights(weights *ntuple.Weights, maxBytes int) []byte {
	pack := func(logCare float64) []byte {
		return t.table.layout.Pack(weights, t.Moves(), float32(math.Exp(logCare)))
	}
	low, high := -10.0, 20.0
	best := pack(high)
	if len(best) <= maxBytes {
		return best
	}
	best = pack(low)
	for range 10 {
		middle := (low + high) / 2
		if file := pack(middle); len(file) <= maxBytes {
			best, low = file, middle
		} else {
			high = middle
		}
	}
	return best
}

// weights returns the table's weights less those of base.
func (t *table) weights(base *ntuple.Weights) *ntuple.Weights {
	w := new(ntuple.Weights)
	for i, weight := range &t.stages {
		w.Stages[i] = weight - base.Stages[i]
	}
	for i, e := range t.heads {
		w.Heads[i] = e.weight - base.Heads[i]
	}
	baseTails := base.Tails
	for i, e := range t.tails {
		if len(baseTails) > 0 && baseTails[0].Feature == ntuple.Feature(i) {
			e.weight, baseTails = e.weight-baseTails[0].Weight, baseTails[1:]
		}
		if e.weight != 0 {
			w.Tails = append(w.Tails, ntuple.Tail{Feature: ntuple.Feature(i), Weight: e.weight, Use: t.use(e)})
		}
	}
	return w
}

// use says how much a weight matters. The sum of its errors stands in for the
// number of times that it was met. After self-play, a weight that was seldom met is
// also mostly noise, so it counts for less still.
func (t *table) use(e entry) float32 {
	const usualErrors, power = 100, 1.5
	if t.layout.Solved() {
		return e.absolute
	}
	return usualErrors * float32(math.Pow(float64(e.absolute)/usualErrors, power))
}

// add adds the weights of a packed network, which has no record of errors. They get a past
// in which the errors cancelled, so that they begin at a low rate instead of being thrown
// about. Frozen ones get none, so that a refit leaves them alone.
func (t *Trainer) add(network *ntuple.Network, frozen bool) {
	const headErrors, tailErrors = 200, 10
	add := func(e *entry, weight, errors float32) {
		if e.weight += weight; weight != 0 && !frozen {
			e.absolute = errors
		}
	}
	t.moves.Store(network.Trained)
	weights := network.Unpack()
	for i, weight := range &weights.Stages {
		t.table.stages[i] += weight
	}
	for i, weight := range &weights.Heads {
		add(&t.table.heads[i], weight, headErrors)
	}
	for _, tail := range weights.Tails {
		add(&t.table.tails[tail.Feature], tail.Weight, tailErrors)
	}
}

func readPacked(in io.Reader) ([]byte, error) {
	const largestModel = 1 << 28
	return io.ReadAll(io.LimitReader(in, largestModel))
}

func readModel(in io.Reader) (*Trainer, error) {
	file, err := readPacked(in)
	if err != nil {
		return nil, err
	}
	network, err := ntuple.Load(file, nil)
	if err != nil {
		return nil, err
	}
	t := New(network.Layout)
	t.add(network, false)
	return t, nil
}
