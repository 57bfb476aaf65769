package ntuple

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math/bits"
	"slices"

	"twenty48/core"
)

// docs/formats.md gives the layout of a model's file.
const (
	magic       = "twenty48 model\n"
	fileVersion = 1
	// weightOrder is that of the code for stages and heads.
	weightOrder = 6
)

type header struct {
	Magic   [len(magic)]byte
	Version uint8
	Trained uint64
	Count   uint32 // of tail weights
}

// A tail weight is a multiple of the step of one of four grids. One that is met
// often needs a fine grid, since the moves on a safe board differ by very little.
// Most are met seldom, and take far fewer bits on a coarse one.
const (
	gridBits = 2
	grids    = 1 << gridBits
)

func stepOf(grid int) int32 { return 2 << (2 * grid) }

// orderOn returns the order of code for a grid, given that for the finest.
func orderOn(grid, order int) int { return max(0, order-2*grid) }

// ErrDamaged is the error for a model's file that cannot be what was written.
var ErrDamaged = errors.New("the model is cut off or damaged")

// IsModel reports whether a file begins as a model's does.
func IsModel(start []byte) bool { return bytes.HasPrefix(start, []byte(magic)) }

// Load reads a model's file. It calls pause, if not nil, every few milliseconds.
func Load(file []byte, pause func()) (*Network, error) {
	if pause == nil {
		pause = func() {}
	}
	var h header
	start, err := binary.Decode(file, binary.BigEndian, &h)
	end := len(file) - crc32.Size
	switch {
	case !IsModel(file):
		return nil, errors.New("this is not a model")
	case h.Version > fileVersion:
		return nil, fmt.Errorf("the model has version %d: %w", h.Version, core.ErrNewerVersion)
	case err != nil || end < start || checksum(file[:end], pause) != binary.BigEndian.Uint32(file[end:]):
		return nil, ErrDamaged
	case uint64(h.Count) > 2*uint64(len(file)): // a weight takes at least four bits
		return nil, ErrDamaged
	}
	in := bitReader{data: file[start:end]}
	pause()
	n := &Network{Trained: h.Trained, tails: make([]int16, 1, 1+h.Count)}
	for i := range n.stages {
		n.stages[i] = int16(unzigzag(in.number(weightOrder)))
	}
	for i := range Heads {
		if !n.readHead(&in, i) {
			return nil, ErrDamaged
		}
		if i%256 == 0 {
			pause()
		}
	}
	return n, nil
}

func checksum(data []byte, pause func()) (sum uint32) {
	for part := range slices.Chunk(data, 1<<18) {
		sum = crc32.Update(sum, crc32.IEEETable, part)
		pause()
	}
	return sum
}

func (n *Network) readHead(in *bitReader, head int) (ok bool) {
	groups := n.groups[head*Tails/groupSize:][:Tails/groupSize]
	weight, before := unzigzag(in.number(weightOrder)), len(n.tails)-1
	if count := in.number(0); count > 0 {
		order := int(in.number(2))
		for tail := uint32(0); count > 0; count, tail = count-1, tail+1 {
			gap, grid, steps := in.tail(order)
			if tail += gap; tail >= Tails || in.failed {
				return false
			}
			groups[tail/groupSize].present |= 1 << (tail % groupSize)
			n.tails = append(n.tails, int16(unzigzag(steps+1)*stepOf(grid)))
		}
	}
	for i := range groups {
		groups[i].head, groups[i].before = weight, uint32(before)
		before += bits.OnesCount64(groups[i].present)
	}
	return !in.failed
}
