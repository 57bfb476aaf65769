package ntuple

import (
	"math"
	"math/bits"
)

// The network adds up weights that it looks up by the tiles in eight patterns of
// six cells, in each of the board's eight symmetries:
//
//	H H H H    . . . .    H H t .    . . . .
//	t t . .    H H H H    H H t .    H H t .
//	. . . .    t t . .    . . . .    H H t .
//
//	. . H H    H H H .    . t . t    H H . .
//	H H t .    . H . .    H H H H    H . . .
//	. t . .    . t t .    . . . .    H t t .
//
// A pattern's head (H) has a weight of its own, which carries what is common to
// all its tails (t). So a tail's weight is small, and one that is rarely met can
// be left out of the file at little cost.
const (
	patterns = 8
	// Heads is the number of head weights, and Tails that of tails to a head.
	Heads = patterns << 16
	Tails = 1 << 8
	// FeatureCount is the number of patterns that are looked up for one board.
	FeatureCount = patterns * 8
)

// Feature is the tiles in one pattern: its head's number times Tails, plus its tail.
type Feature uint32

// Features fills in all the features of a board.
func (b Board) Features(features *[FeatureCount]Feature) {
	symmetries := b.symmetries()
	for i, s := range &symmetries {
		// Each hex digit of a row is a cell, the leftmost lowest.
		top, second, third := Feature(s)&0xffff, Feature(s>>16)&0xffff, Feature(s>>32)&0xffff
		features[i] = feature(0, top, second&0xff)
		features[8+i] = feature(1, second, third&0xff)
		features[16+i] = feature(2, top&0xff|second&0xff<<8, top>>8&0xf|second>>4&0xf0)
		features[24+i] = feature(3, second&0xff|third&0xff<<8, second>>8&0xf|third>>4&0xf0)
		features[32+i] = feature(4, top>>8|second&0xff<<8, second>>8&0xf|third&0xf0)
		features[40+i] = feature(5, top&0xfff|second&0xf0<<8, third>>4&0xff)
		features[48+i] = feature(6, second, top>>4&0xf|top>>8&0xf0)
		features[56+i] = feature(7, top&0xff|second&0xf<<8|third&0xf<<12, third>>4&0xff)
	}
}

func feature(pattern, head, tail Feature) Feature { return pattern<<24 | head<<8 | tail }

// Horizon is how many moves ahead the network cares about. Its value for a board
// is the chance that the game outlasts a timer which each move stops with a
// chance of one in Horizon.
const Horizon = 1000

// Survived returns the value of being able to make a move that leads to value.
func Survived(value float32) float32 { return 1.0/Horizon + (1-1.0/Horizon)*value }

// Chance turns a sum of weights, which are log-odds, into a value.
func Chance(logOdds float32) float32 { return 1 / (1 + float32(math.Exp(float64(-logOdds)))) }

// Unit is the log-odds that a weight of 1 stands for in a [Network].
const Unit = 1.0 / 2048

// Network is a trained network, read-only and safe for concurrent use.
//
// Few features have a tail weight, so those are stored without gaps. A
// feature's group says which of its 64 features have one, and counting the bits
// up to the feature's own finds it.
type Network struct {
	// Trained is the number of moves that it has learnt from.
	Trained uint64

	stages [Stages]int16
	groups [Heads * Tails / groupSize]group
	tails  []int16 // the first is not used
}

const groupSize = 64

type group struct {
	present uint64
	before  uint32 // the place in tails just before its own
	head    int32  // the weight of the head that all its features share
}

func (g *group) tail(f Feature, tails []int16) int32 {
	upToOwn := g.present << (^f % groupSize) // with the feature's own bit at the top
	return int32(tails[g.before+uint32(bits.OnesCount64(upToOwn))]) & int32(int64(upToOwn)>>63)
}

// Value judges a view's board just after a slide, at the view's [Stage].
func (n *Network) Value(b Board, stage int) float32 {
	var features [FeatureCount]Feature
	b.Features(&features)
	sum, tails := int32(n.stages[stage]), n.tails
	for _, f := range &features {
		g := &n.groups[f%(Heads*Tails)/groupSize]
		sum += g.head + g.tail(f, tails)
	}
	return Chance(float32(sum) * Unit)
}

// Weights gives a network's weights as log-odds, for packing and for training.
type Weights struct {
	Stages *[Stages]float32
	Heads  *[Heads]float32
	Tails  *[Heads * Tails]float32
}

// Unpack copies the network's weights that are not zero into w.
func (n *Network) Unpack(w Weights) {
	for i, weight := range n.stages {
		w.Stages[i] = float32(weight) * Unit
	}
	for i := range &n.groups {
		g := &n.groups[i]
		w.Heads[i*groupSize/Tails] = float32(g.head) * Unit
		for rest := g.present; rest != 0; rest &= rest - 1 {
			f := Feature(i*groupSize + bits.TrailingZeros64(rest))
			w.Tails[f] = float32(g.tail(f, n.tails)) * Unit
		}
	}
}
