package ntuple

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"slices"
	"sort"
)

// packedTail is a tail weight as the file has it.
type packedTail struct {
	gap   uint32 // the tails skipped since the one before
	grid  int
	steps uint32 // zigzag, less one, since 0 is never written
}

// Pack writes a model's file. Care says how many bits it is worth to lower the
// squared error of a tail weight, in log-odds, by 1 for each unit of its use. Each
// is put on the grid that suits it, or left out.
func (l *Layout) Pack(w *Weights, trained uint64, care float32) []byte {
	var out bitWriter
	out.number(uint32(l.Size.Rows), sizeOrder)
	out.number(uint32(l.Size.Cols), sizeOrder)
	for _, weight := range w.Stages {
		out.number(zigzag(quantize(weight, 1)), weightOrder)
	}
	if l.Solved() {
		var ceilings [Stages]float32
		copy(ceilings[:], w.Ceilings)
		for _, ceiling := range &ceilings {
			out.number(uint32(math.Round(float64(ceiling)/ceilingUnit)), ceilingOrder)
		}
	}
	var streams []byte
	count, rest := 0, w.Tails
	for first := 0; first < Heads; first += sectionHeads {
		own := sort.Search(len(rest), func(i int) bool { return int(rest[i].Feature/Tails) >= first+sectionHeads })
		stream, kept := packSection(first, w.Heads[first:first+sectionHeads], rest[:own], care)
		out.number(uint32(len(stream)), 0)
		streams, count, rest = append(streams, stream...), count+kept, rest[own:]
	}
	h := header{[len(magic)]byte([]byte(magic)), fileVersion, trained, uint32(count)}
	file, _ := binary.Append(nil, binary.BigEndian, h) // it has a fixed size
	file = slices.Concat(file, out.finish(), streams)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// packSection returns the stream for the heads from first on, and how many tails it has kept.
func packSection(first int, heads []float32, rest []Tail, care float32) (stream []byte, kept int) {
	var out bitWriter
	var tails []packedTail
	nextHead := 0
	for head, weight := range heads {
		tails = tails[:0]
		for next := Feature((first + head) * Tails); len(rest) > 0 && int(rest[0].Feature/Tails) == first+head; rest = rest[1:] {
			if grid, steps := bestGrid(rest[0].Weight, care*rest[0].Use); steps != 0 {
				tails = append(tails, packedTail{uint32(rest[0].Feature - next), grid, zigzag(steps) - 1})
				next = rest[0].Feature + 1
			}
		}
		if steps := quantize(weight, 1); steps != 0 || len(tails) > 0 {
			out.number(uint32(head-nextHead), 0)
			writeHead(&out, steps, tails)
			kept, nextHead = kept+len(tails), head+1
		}
	}
	if nextHead == 0 {
		return nil, 0
	}
	out.number(uint32(len(heads)-nextHead), 0)
	return out.finish(), kept
}

// bestGrid weighs error against bits. It returns 0 steps to leave the weight out.
func bestGrid(weight, care float32) (best int, bestSteps int32) {
	const usualGap, usualOrder = 2, 6 // in bits
	minCost := care * weight * weight
	for grid := range grids {
		steps := quantize(weight, stepOf(grid))
		if steps == 0 {
			break
		}
		miss := weight - float32(steps*stepOf(grid))*Unit
		size := usualGap + gridBits + codeLength(zigzag(steps)-1, orderOn(grid, usualOrder))
		if cost := care*miss*miss + float32(size); cost < minCost {
			best, bestSteps, minCost = grid, steps, cost
		}
	}
	return best, bestSteps
}

func quantize(weight float32, step int32) int32 {
	maxSteps := float64(math.MaxInt16 / step)
	return int32(max(-maxSteps, min(math.Round(float64(weight)/Unit/float64(step)), maxSteps)))
}

func writeHead(out *bitWriter, weight int32, tails []packedTail) {
	out.number(zigzag(weight), weightOrder)
	out.number(uint32(len(tails)), 0)
	if len(tails) == 0 {
		return
	}
	order, minLength := 0, math.MaxInt
	for candidate := range maxOrder + 1 {
		length := 0
		for _, t := range tails {
			length += codeLength(t.steps, orderOn(t.grid, candidate))
		}
		if length < minLength {
			order, minLength = candidate, length
		}
	}
	out.number(uint32(order), 2)
	for _, t := range tails {
		out.number(t.gap, 0)
		out.put(uint64(t.grid), gridBits)
		out.number(t.steps, orderOn(t.grid, order))
	}
}
