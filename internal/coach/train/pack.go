//go:build !js

package train

import (
	"io"
	"math"

	"twenty48/internal/coach/ntuple"
)

// Pack returns the most exact model's file that has at most maxBytes, or else the
// smallest that there can be.
func (t *Trainer) Pack(maxBytes int) []byte {
	pack := func(logCare float64) []byte {
		care := float32(math.Exp(logCare))
		// The sum of a weight's errors stands in for the number of its uses.
		return ntuple.Pack(t.table.Weights, t.Moves(), func(f ntuple.Feature) float32 { return care * t.table.tails[f].absolute })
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

// readModel starts from a packed model, which has no record of errors. Its
// weights get a past in which the errors cancelled, so that they begin at a low
// rate instead of being thrown about.
func readModel(in io.Reader) (*Trainer, error) {
	const largestModel, headErrors, tailErrors = 1 << 28, 200, 10
	file, err := io.ReadAll(io.LimitReader(in, largestModel))
	if err != nil {
		return nil, err
	}
	network, err := ntuple.Load(file, nil)
	if err != nil {
		return nil, err
	}
	t := New()
	t.moves.Store(network.Trained)
	network.Unpack(t.table.Weights)
	weights, coherences := t.table.parts()
	for part, errors := range [...]float32{headErrors, tailErrors} {
		for i, weight := range weights[part] {
			if weight != 0 {
				coherences[part][i].absolute = errors
			}
		}
	}
	return t, nil
}
