package ntuple

import "math/bits"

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
	for ; r.count <= 56 && len(r.data) > 0; r.count += 8 {
		r.word |= uint64(r.data[0]) << r.count
		r.data = r.data[1:]
	}
}

// take returns a few bits as they are.
func (r *bitReader) take(count int) (value uint32) {
	if r.count < count {
		r.fill()
	}
	value, r.word = uint32(r.word)&(1<<count-1), r.word>>count
	r.count, r.failed = max(0, r.count-count), r.failed || r.count < count
	return value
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
