package ai

import (
	"twenty48/internal/coach/ntuple"
)

// Model is a trained network for 4x4. It is read-only, so players can share one.
// Package shipped has the one that comes with the game.
type Model struct {
	network *ntuple.Network
	rows    *ntuple.Rows
}

// LoadModel reads and checks a model's file. Pause may be nil; see [Options.Pause].
func LoadModel(file []byte, pause func()) (*Model, error) {
	network, err := ntuple.Load(file, pause)
	if err != nil {
		return nil, err
	}
	return &Model{network, ntuple.NewRows()}, nil
}

// trained is a 4x4 game as a model sees it, from one board.
type trained struct {
	*Model
	stage      int
	fourChance float32
}

func (t *trained) slides(b ntuple.Board) [4]ntuple.Board { return t.rows.Slides(b) }

func (t *trained) value(slid ntuple.Board) float32 { return t.network.Value(slid, t.stage) }

func (t *trained) spawns(slid ntuple.Board, into []spawn[ntuple.Board]) []spawn[ntuple.Board] {
	empty := slid.Empty()
	share := 1 / float32(empty.Count())
	for ; empty != 0; empty &= empty - 1 {
		two := empty & -empty
		into = appendSpawns(into, slid|two, slid|two<<1, share, t.fourChance)
	}
	return into
}

func (*trained) hash(b ntuple.Board) uint64 { return uint64(b) * goldenRatio }

// width trusts the network's first choice near the end of a line. The time saved
// buys a deeper search, which makes fewer mistakes than a wider one.
func (*trained) width(depth int) int { return max(1, depth/2) }
