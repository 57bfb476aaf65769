//go:build !js

package train

import (
	"bufio"
	"errors"
	"io"

	"twenty48/core"
	"twenty48/internal/ai/ntuple"
)

// Endgame says what an [ntuple.Endgame] is made from.
type Endgame struct {
	// Base is the network for 4x4 that it begins as.
	Base *ntuple.Network
	// Goals are those of the blocks to solve. Start and Resume solve them, with the
	// network's judgement of what follows a goal, so each run improves on the one before.
	Goals []core.Tile
	// BookMoves is how many moves are played to see which blocks belong in the book.
	BookMoves int
	// Progress is told what share of a block is solved.
	Progress func(goal core.Tile, share float64)
}

// endgameTraining is what a [Trainer] of an endgame has more.
type endgameTraining struct {
	Endgame
	blocks *solvedBlocks
}

// Start returns the endgame before any training.
func (e Endgame) Start() *Trainer {
	t := New(e.Base.Layout)
	t.add(e.Base, false)
	t.moves.Store(0)
	return e.trainedBy(t)
}

// Resume reads an endgame's checkpoint or its packed file.
func (e Endgame) Resume(file io.Reader) (*Trainer, error) {
	in := bufio.NewReader(file)
	if start, _ := in.Peek(len(magic)); ntuple.IsEndgame(start) {
		return e.readPacked(in)
	}
	t, err := Resume(in)
	if err != nil {
		return nil, err
	}
	if t.Size() != e.Base.Size {
		return nil, errors.New("an endgame is only for 4x4")
	}
	return e.trainedBy(t), nil
}

func (e Endgame) readPacked(in io.Reader) (*Trainer, error) {
	file, err := readPacked(in)
	if err != nil {
		return nil, err
	}
	_, difference, err := e.Base.UnpackEndgame(file, nil)
	if err != nil {
		return nil, err
	}
	t := New(e.Base.Layout)
	t.add(e.Base, true)
	t.add(difference, false)
	return e.trainedBy(t), nil
}

func (e Endgame) trainedBy(t *Trainer) *Trainer {
	t.table.minSlope, t.table.maxError = 0.01, 4 // without luck, a surprise is seldom noise
	t.endgame = &endgameTraining{e, new(solvedBlocks)}
	for _, goal := range e.Goals {
		t.endgame.blocks[goal] = solveBlock(t.table, goal, func(share float64) { e.Progress(goal, share) })
	}
	return t
}
