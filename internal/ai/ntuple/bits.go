package ntuple

import (
	"encoding/binary"
	"math/bits"
	"slices"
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

// Loading a model is little but peek and decode. They are small enough to be
// inlined and have no branches, since both calls and branches are slow in WebAssembly.

// peek returns at least 57 bits from a place in data.
func peek(data []byte, bit uint) uint64 { return binary.LittleEndian.Uint64(data[bit/8:]) >> (bit % 8) }

// decode returns the number in the lowest bits of word, and the length of its code.
// Any bits give some number. The masks on the shifts only spare the compiler its checks.
func decode(word uint64, order uint) (n uint32, length uint) {
	zeros := uint(bits.TrailingZeros64(word | 1<<24))
	top := uint32(1) << ((zeros + order) & 31)
	return uint32(word>>((zeros+1)&63))&(top-1) + top - 1<<(order&31), 2*zeros + 1 + order
}

// bitReader reads a stream at the start of some data. Past the stream's end it
// yields what follows, and then zeros.
type bitReader struct {
	data     []byte
	bit, end uint
}

// padding is how many bytes may be peeked at after a number. No head takes more.
const padding = 16 * Tails

func newBitReader(data []byte, length int) *bitReader {
	return &bitReader{data: data, end: 8 * uint(length)}
}

func (r *bitReader) number(order uint) uint32 {
	if read := r.bit / 8; read+padding > uint(len(r.data)) {
		r.data = slices.Concat(r.data[read:], make([]byte, 2*padding))
		r.bit, r.end = r.bit-8*read, r.end-min(r.end, 8*read)
	}
	n, length := decode(peek(r.data, r.bit), order)
	r.bit += length
	return n
}

func (r *bitReader) overran() bool { return r.bit > r.end }

// rest returns the stream's whole bytes that have not been read.
func (r *bitReader) rest() []byte { return r.data[min(r.bit+7, r.end)/8 : r.end/8] }

// zigzag folds signed numbers into 0, 1, 2… by their size: 0, -1, 1, -2.
func zigzag(n int32) uint32 { return uint32(n<<1 ^ n>>31) }

func unzigzag(n uint32) int32 { return int32(n>>1) ^ -int32(n&1) }
