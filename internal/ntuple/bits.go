package ntuple

import (
	"encoding/binary"
	"math/bits"
)

// Numbers are written in exponential-Golomb codes, lowest bit first. A code of
// order k spends k+1 bits on a number below 2^k, and two more for each doubling.

type bitWriter struct {
	data  []byte
	word  uint64
	count int
}

// put writes at most 32 bits.
func (w *bitWriter) put(value uint64, count int) {
	w.word |= value << w.count
	for w.count += count; w.count >= 8; w.count -= 8 {
		w.data = append(w.data, byte(w.word))
		w.word >>= 8
	}
}

func (w *bitWriter) number(n uint32, order int) {
	shifted := uint64(n) + 1<<order
	length := bits.Len64(shifted) - 1
	w.put(1<<(length-order), length-order+1)
	w.put(shifted-1<<length, length)
}

func (w *bitWriter) finish() []byte {
	w.put(0, 7)
	return w.data
}

func codeLength(n uint32, order int) int { return 2*bits.Len64(uint64(n)+1<<order) - 1 - order }

// bitReader yields zeros past the end, and notes that it got there.
type bitReader struct {
	data   []byte
	word   uint64
	count  int
	failed bool
}

func (r *bitReader) fill() {
	if len(r.data) >= 8 {
		// Bits above count are the next ones anyway, so reading them twice does no harm.
		r.word |= binary.LittleEndian.Uint64(r.data) << (r.count & 63)
		r.data, r.count = r.data[(63-r.count)>>3:], r.count|56
		return
	}
	for ; r.count <= 56 && len(r.data) > 0; r.count += 8 {
		r.word |= uint64(r.data[0]) << r.count
		r.data = r.data[1:]
	}
}

// tail reads the three parts of a tail weight in one step, since loading is little
// else. Together they take at most 17 + 2 + 31 bits. The masks on the shifts only
// spare the compiler its checks.
func (r *bitReader) tail(order int) (gap uint32, grid int, steps uint32) {
	r.fill()
	word := r.word
	gapZeros := uint(bits.TrailingZeros64(word)) & 63
	word >>= (gapZeros + 1) & 63
	gap = uint32(word)&(1<<(gapZeros&31)-1) + 1<<(gapZeros&31) - 1
	word >>= gapZeros
	grid, word = int(word%grids), word>>gridBits
	onGrid := uint(orderOn(grid, order))
	zeros := uint(bits.TrailingZeros64(word))
	length := zeros + onGrid
	used := 2*gapZeros + 1 + gridBits + zeros + 1 + length
	if gapZeros > 8 || length > 24 || used > uint(r.count) {
		r.failed = true
		return 0, 0, 0
	}
	steps = uint32(word>>((zeros+1)&63))&(1<<(length&31)-1) + 1<<(length&31) - 1<<(onGrid&31)
	r.word, r.count = r.word>>(used&63), r.count-int(used)
	return gap, grid, steps
}

func (r *bitReader) number(order int) uint32 {
	if r.count < 50 { // the longest code
		r.fill()
	}
	zeros := bits.TrailingZeros64(r.word)
	length := zeros + order
	if zeros+1+length > r.count || length > 24 {
		r.failed = true
		return 0
	}
	n := uint32(r.word>>(zeros+1))&(1<<length-1) + 1<<length - 1<<order
	r.word >>= zeros + 1 + length
	r.count -= zeros + 1 + length
	return n
}

// zigzag folds signed numbers into 0, 1, 2… by their size: 0, -1, 1, -2.
func zigzag(n int32) uint32 { return uint32(n<<1 ^ n>>31) }

func unzigzag(n uint32) int32 { return int32(n>>1) ^ -int32(n&1) }
