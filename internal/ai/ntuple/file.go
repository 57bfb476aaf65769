package ntuple

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math/bits"
	"slices"

	"twenty48/core"
	"twenty48/internal/problem"
)

// A model's file has the magic line, a byte of version, the moves learnt from (8 bytes),
// the number of tail weights (4 bytes), streams of bits, and the CRC-32 of all that.
// Words are big-endian. A stream fills whole bytes, each from its lowest bit, with numbers
// in exponential-Golomb codes and signed ones in zigzag order. A weight of 1 is 1/2048 in
// log-odds. In order, the first stream holds:
//
//   - the board's rows and columns;
//   - the 4,096 stage weights, and on 2x4 and 3x3 as many ceilings;
//   - for each section of 32 heads, the bytes in its stream (order 0).
//
// The sections' streams follow, so each can be read alone. One without weights is
// empty. The others hold:
//
//   - for each head that has any weight: the heads skipped (order 0), its own weight,
//     and the number of its tails that have one (order 0). If any have, an order k
//     follows (order 2), and for each such tail: the tails skipped (order 0), a grid g
//     (2 bits), and its weight in steps of 2 × 4^g, less one (order max(0, k − 2g));
//   - the heads skipped after the last (order 0).
//
// Version 2 has one stream, with all the heads as one section in the place of the
// lengths. So has version 1, which is for 4x4. It has no rows and columns, and lists
// every head, with no counts of those skipped. A change to a size's stages, heads or
// tails needs a new version.
const (
	magic       = "twenty48 model\n"
	fileVersion = 3
	// weightOrder is that of the code for stages and heads.
	weightOrder = 6
	// maxOrder is the highest for tails.
	maxOrder = 10
	// sizeOrder is that for the board's rows and columns.
	sizeOrder = 2
	// A ceiling is a multiple of ceilingUnit, in a code of ceilingOrder.
	ceilingUnit  = 1.0 / (1 << 22)
	ceilingOrder = 4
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

func stepOf(grid int) int32 { return 2 << (2 * grid & 31) }

// orderOn returns the order of code for a grid, given that for the finest.
func orderOn(grid, order int) int { return max(0, order-2*grid) }

// ErrDamaged is the error for a model's file that cannot be what was written.
var ErrDamaged = problem.New("the model is cut off or damaged")

// IsModel reports whether a file begins as a model's does.
func IsModel(start []byte) bool { return bytes.HasPrefix(start, []byte(magic)) }

// Load reads a model's file. It calls pause, if not nil, every few milliseconds.
func Load(file []byte, pause func()) (*Network, error) {
	n, err := Open(file, pause)
	if err == nil {
		err = n.ReadRest(pause)
	}
	if err != nil {
		return nil, err
	}
	return n, nil
}

// Open is [Load], but it leaves each section in the file until [Network.Value] needs it
// or [Network.ReadRest] is called. Until then no other method may be used, and the file
// must not change. A file of version 1 or 2 is read at once.
func Open(file []byte, pause func()) (*Network, error) {
	if pause == nil {
		pause = func() {}
	}
	var h header
	start, err := binary.Decode(file, binary.BigEndian, &h)
	end := len(file) - crc32.Size
	switch {
	case !IsModel(file):
		return nil, problem.New("this is not a model")
	case h.Version > fileVersion:
		return nil, problem.New("the model has version {0}: {1}", int(h.Version), core.ErrNewerVersion)
	case err != nil || end < start || checksum(file[:end], pause) != binary.BigEndian.Uint32(file[end:]):
		return nil, ErrDamaged
	case uint64(h.Count) > 2*uint64(len(file)): // a weight takes at least four bits
		return nil, ErrDamaged
	}
	in := newBitReader(file[start:], end-start)
	size := core.Size{Rows: 4, Cols: 4} // version 1 has no other
	if h.Version > 1 {
		size = core.Size{Rows: int(in.number(sizeOrder)), Cols: int(in.number(sizeOrder))}
	}
	layout, ok := NewLayout(size)
	if !ok {
		return nil, ErrDamaged
	}
	pause()
	n := &Network{Layout: layout, Trained: h.Trained, tails: make([]int16, 1+h.Count)}
	for i := range n.stages {
		n.stages[i] = int16(unzigzag(in.number(weightOrder)))
	}
	if layout.Solved() {
		n.ceilings = make([]float32, Stages)
		for i := range n.ceilings {
			n.ceilings[i] = min(1, float32(in.number(ceilingOrder))*ceilingUnit)
		}
	}
	reader := &headReader{network: n, version: h.Version, nextTail: 1}
	if h.Version < 3 {
		ok = reader.readHeads(in, 0, Heads, pause)
	} else {
		ok = n.findSections(in, reader)
	}
	if !ok {
		return nil, ErrDamaged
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

// headReader puts the weights of heads and their tails into a network.
type headReader struct {
	network  *Network
	version  uint8
	nextTail int // the first free place in the network's tails
}

// readHeads reads the heads from first up to end.
func (r *headReader) readHeads(in *bitReader, first, end int, pause func()) (ok bool) {
	const headsBetweenPauses = 256
	for head, read := first, 1; ; head, read = head+1, read+1 {
		if r.version > 1 { // version 1 lists the heads that have no weights too
			head += int(in.number(0))
		}
		if head >= end {
			return head == end && !in.overran()
		}
		if !r.readHead(in, head) {
			return false
		}
		if read%headsBetweenPauses == 0 {
			pause()
		}
	}
}

func (r *headReader) readHead(in *bitReader, head int) (ok bool) {
	groups, free := (*headGroups)(r.network.groups[head*Tails/groupSize:]), r.network.tails[r.nextTail:]
	weight, count := unzigzag(in.number(weightOrder)), int(in.number(0))
	if count > min(Tails, len(free)) {
		return false
	}
	if weight == 0 && count == 0 {
		return !in.overran() // memory that is never written takes no room
	}
	// Memory that is first read and then written costs the system twice the work.
	*groups = headGroups{}
	ok = count == 0 || readTails(in, groups, free[:count])
	before := r.nextTail - 1
	for i := range groups {
		groups[i].head, groups[i].before = weight, uint32(before)
		before += bits.OnesCount64(groups[i].present)
	}
	r.nextTail += count
	return ok && !in.overran()
}

// headGroups are the groups of one head.
type headGroups [Tails / groupSize]group

// readTails fills in the weights, and marks in groups which tails they belong to.
func readTails(in *bitReader, groups *headGroups, weights []int16) (ok bool) {
	order := int(in.number(2))
	if order > maxOrder {
		return false
	}
	var orders [grids]uint
	for grid := range orders {
		orders[grid] = uint(orderOn(grid, order))
	}
	data, bit, next := in.data, in.bit, uint64(0)
	for i := range weights {
		word := peek(data, bit) // a weight takes at most 17 + 2 + 31 bits
		gap, gapLength := decode(word, 0)
		word >>= gapLength & 63
		grid := int(word % grids)
		steps, stepsLength := decode(word>>gridBits, orders[grid])
		bit += gapLength + gridBits + stepsLength

		tail := next + uint64(gap)
		groups[tail%Tails/groupSize].present |= 1 << (tail % groupSize)
		weights[i], next = int16(unzigzag(steps+1)*stepOf(grid)), tail+1
	}
	in.bit = bit
	return next <= Tails
}
