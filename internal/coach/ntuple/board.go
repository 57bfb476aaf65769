// Package ntuple is the 4x4 player's knowledge: boards in 64 bits, the view of
// them that the network judges, and the network with its file. The search is in
// package ai, and the learning in package train.
package ntuple

import (
	"math/bits"

	"twenty48/core"
)

// Board is a 4x4 board with a tile's exponent in each group of four bits, from
// the top left in the lowest. Tiles of 15 do not merge; see [View].
type Board uint64

const (
	cells   = 16
	topTile = 15
)

// Rows knows the result of sliding every possible row. It is safe for concurrent use.
type Rows struct {
	left, right [1 << 16]uint16
}

// NewRows works the tables out, in about a millisecond.
func NewRows() *Rows {
	r := new(Rows)
	for row := range 1 << 16 {
		slid := slideLeft(uint16(row))
		r.left[row], r.right[uint16(Board(row).mirrored())] = slid, uint16(Board(slid).mirrored())
	}
	return r
}

func slideLeft(row uint16) (slid uint16) {
	var open uint16 // the last tile placed, as long as it may still merge
	for shift := -4; row != 0; row >>= 4 {
		switch tile := row & 15; {
		case tile == 0:
		case tile == open && tile < topTile:
			slid, open = slid+1<<shift, 0
		default:
			shift += 4
			slid, open = slid|tile<<shift, tile
		}
	}
	return slid
}

// Slides returns the board after each slide, by [core.Direction].
func (r *Rows) Slides(b Board) [4]Board {
	t := b.transposed()
	return [4]Board{
		core.Up: t.byRows(&r.left).transposed(), core.Down: t.byRows(&r.right).transposed(),
		core.Left: b.byRows(&r.left), core.Right: b.byRows(&r.right),
	}
}

// Empty returns a board with a 1 in each cell where b has none.
func (b Board) Empty() Board {
	b |= b >> 2
	b |= b >> 1
	return ^b & 0x1111_1111_1111_1111
}

// Count returns the number of cells in a result of [Board.Empty].
func (b Board) Count() int { return bits.OnesCount64(uint64(b)) }

func (b Board) byRows(table *[1 << 16]uint16) Board {
	return Board(table[uint16(b)]) | Board(table[uint16(b>>16)])<<16 | Board(table[uint16(b>>32)])<<32 | Board(table[b>>48])<<48
}

// symmetries returns the eight boards that are b turned and mirrored.
func (b Board) symmetries() [8]Board {
	m, t := b.mirrored(), b.transposed()
	u := t.mirrored()
	return [8]Board{b, m, t, u, b.flipped(), m.flipped(), t.flipped(), u.flipped()}
}

func (b Board) transposed() Board {
	b = b&0xf0f0_0f0f_f0f0_0f0f | b&0x0000_f0f0_0000_f0f0<<12 | b&0x0f0f_0000_0f0f_0000>>12
	return b&0xff00_ff00_00ff_00ff | b&0x00ff_00ff_0000_0000>>24 | b&0x0000_0000_ff00_ff00<<24
}

// mirrored swaps left and right.
func (b Board) mirrored() Board {
	b = b&0x0f0f_0f0f_0f0f_0f0f<<4 | b>>4&0x0f0f_0f0f_0f0f_0f0f
	return b&0x00ff_00ff_00ff_00ff<<8 | b>>8&0x00ff_00ff_00ff_00ff
}

// flipped swaps top and bottom.
func (b Board) flipped() Board {
	b = b&0x0000_ffff_0000_ffff<<16 | b>>16&0x0000_ffff_0000_ffff
	return b<<32 | b>>32
}
