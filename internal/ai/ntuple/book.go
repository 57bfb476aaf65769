package ntuple

import (
	"iter"
	"math"
	"slices"
)

// Book has the exact values of the blocks that good play meets most, just after a slide. A
// network cannot stand in for them, since one empty cell often decides whether the block
// can stay put.
//
// Each entry is a [Block]'s key above 16 bits of log-odds, and they are in order.
type Book []uint64

const (
	bookUnit      = 1.0 / 256 // in log-odds
	bookValueBits = 16
	// A file has the keys in runs that share all but their lowest bits.
	bookRunBits = 16
	// These are the orders of the codes for the step from one key or value to the next.
	bookKeyOrder, bookValueOrder = 2, 6
)

// key has a decimal digit for the goal and for each free cell. The cells far from the
// block come last: they vary most, so the keys of a book lie close together.
func (b Block) key() uint64 {
	key := uint64(b.Goal)
	for _, cell := range [...]int{3, 7, 10, 11, 9, 8, 15, 14, 13, 12} {
		key = 10*key + uint64(b.Board.At(cell))
	}
	return key
}

// NewBook returns a book of values from 0 to 1.
func NewBook(values iter.Seq2[Block, float32]) (book Book) {
	const margin = 1e-5 // keeps the log-odds finite
	for block, value := range values {
		chance := max(margin, min(float64(value), 1-margin))
		logOdds := int16(math.Round(math.Log(chance/(1-chance)) / bookUnit))
		book = append(book, block.key()<<bookValueBits|uint64(uint16(logOdds)))
	}
	slices.Sort(book)
	return book
}

// Value looks a block up.
func (b Book) Value(block Block) (value float32, ok bool) {
	key := block.key()
	i, _ := slices.BinarySearch(b, key<<bookValueBits)
	if i == len(b) || b[i]>>bookValueBits != key {
		return 0, false
	}
	return Chance(float32(int16(b[i])) * bookUnit), true
}

// write writes the number of entries, and then each run: the step from the run before, its
// number of entries less one, and for each the steps of its key and its value.
func (b Book) write(out *bitWriter) {
	const runShift = bookValueBits + bookRunBits
	out.number(uint32(len(b)), 0)
	var run uint64
	var logOdds int16
	for len(b) > 0 {
		count, _ := slices.BinarySearch(b, (b[0]>>runShift+1)<<runShift)
		out.number(uint32(b[0]>>runShift-run), 0)
		out.number(uint32(count-1), 0)
		run = b[0] >> runShift
		next := run << bookRunBits
		for _, entry := range b[:count] {
			out.number(uint32(entry>>bookValueBits-next), bookKeyOrder)
			out.number(zigzag(int32(int16(entry)-logOdds)), bookValueOrder)
			next, logOdds = entry>>bookValueBits+1, int16(entry)
		}
		b = b[count:]
	}
}

func readBook(data []byte, pause func()) (book Book, ok bool) {
	const entriesBetweenPauses = 1 << 14
	in := newBitReader(data, len(data))
	total := int(in.number(0))
	if total > len(data) { // an entry takes over a byte
		return nil, false
	}
	book = make(Book, 0, total)
	var run uint64
	var logOdds int16
	for len(book) < total {
		run += uint64(in.number(0))
		next := run << bookRunBits
		for range min(int(in.number(0))+1, total-len(book)) {
			key := next + uint64(in.number(bookKeyOrder))
			next, logOdds = key+1, logOdds+int16(unzigzag(in.number(bookValueOrder)))
			if book = append(book, key<<bookValueBits|uint64(uint16(logOdds))); len(book)%entriesBetweenPauses == 0 {
				pause()
			}
		}
	}
	return book, !in.overran()
}
