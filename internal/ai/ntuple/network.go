package ntuple

import (
	"math/bits"
	"slices"
	"sync/atomic"
)

// Unit is the log-odds that a weight of 1 stands for in a [Network].
const Unit = 1.0 / 2048

// Network is a trained network, read-only and safe for concurrent use.
//
// Few features have a tail weight, so those are stored without gaps. A
// feature's group says which of its 64 features have one, and counting the bits
// up to the feature's own finds it.
type Network struct {
	*Layout
	// Trained is the number of moves that it has learnt from.
	Trained uint64

	stages   [Stages]int16
	groups   [Heads * Tails / groupSize]group
	tails    []int16   // the first is 0, for the features that have none
	ceilings []float32 // see [Weights]

	unread atomic.Pointer[sectionReader] // nil once all the weights are in their places
}

const groupSize = 64

type group struct {
	present uint64
	before  uint32 // the place in tails just before its own
	head    int32  // the weight of the head that all its features share
}

// place returns where in tails a feature's weight is, or 0 if it has none.
func (g *group) place(f Feature) uint32 {
	upToOwn := g.present << (^f % groupSize) // with the feature's own bit at the top
	return (g.before + uint32(bits.OnesCount64(upToOwn))) & uint32(int64(upToOwn)>>63)
}

func (n *Network) groupOf(f Feature) *group { return &n.groups[f%(Heads*Tails)/groupSize] }

// Value judges a view's board just after a slide, at the view's [Layout.Stage].
func (n *Network) Value(b Board, stage int) float32 {
	var buffer [MaxFeatures]Feature
	var places [MaxFeatures]uint32
	features := n.Features(b, &buffer)
	if unread := n.unread.Load(); unread != nil {
		unread.readFor(features...)
	}
	// Most of the time goes to waiting for memory. In three short loops the processor
	// has many more reads under way at once than in one, which saves a quarter.
	sum, tails := int32(n.stages[stage]), n.tails
	for _, f := range features {
		sum += n.groupOf(f).head
	}
	for i, f := range features {
		places[i%MaxFeatures] = n.groupOf(f).place(f)
	}
	for _, place := range places[:len(features)] {
		sum += int32(tails[place])
	}
	value := Chance(float32(sum) * Unit)
	if n.ceilings != nil {
		return float32(value * n.ceilings[stage])
	}
	return value
}

// Weights gives a network's weights as log-odds, for packing and for training.
type Weights struct {
	Stages [Stages]float32
	Heads  [Heads]float32
	Tails  []Tail // in the order of their features; the others are zero
	// Ceilings is only for a size that is solved. It has the highest value of any
	// board at each stage, and the weights give a board's share of that. The share
	// is near 1 on all good boards, where log-odds tell small differences apart.
	Ceilings []float32
}

// Tail is the tail weight of one feature.
type Tail struct {
	Feature Feature
	Weight  float32
	// Use says how much the weight matters, in any unit. A file does not keep it.
	Use float32
}

// Unpack returns the network's weights. Each tail has a Use of 1.
func (n *Network) Unpack() *Weights {
	w := &Weights{Ceilings: slices.Clone(n.ceilings)}
	for i, weight := range n.stages {
		w.Stages[i] = float32(weight) * Unit
	}
	for i := range &n.groups {
		g := &n.groups[i]
		w.Heads[i*groupSize/Tails] = float32(g.head) * Unit
		for rest := g.present; rest != 0; rest &= rest - 1 {
			f := Feature(i*groupSize + bits.TrailingZeros64(rest))
			w.Tails = append(w.Tails, Tail{f, float32(n.tails[g.place(f)]) * Unit, 1})
		}
	}
	return w
}
