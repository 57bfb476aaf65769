package ntuple

import (
	"math/bits"
	"slices"

	"twenty48/core"
)

// A block is 2x3 cells at a corner of 4x4. With the six largest tiles there, and the
// smallest of them at the inner corner, the other ten cells have the best chance of making
// one more of that tile, which is the block's goal:
//
//	L L L .
//	L L s .
//	. . . .
//	. . . .
const (
	// BlockCells has all the bits of the block at the top left.
	BlockCells Board = 0x0fff_0fff
	// InnerCorner is the cell of the smallest tile, counted by rows.
	InnerCorner = 6
	// MinGoal is a book's smallest goal, 64. A smaller one leaves room enough.
	MinGoal core.Tile = 6
	// MaxGoal is its largest, 512. Ten cells cannot be relied on for more.
	MaxGoal core.Tile = 9
)

// FourChance is that of a 4 in the classic game, the only one that an endgame knows.
const FourChance = 0.1

// BlockChain returns the cells of a block from its largest tile down, as the endgame lays them.
func BlockChain() [6]int { return [...]int{0, 1, 2, 4, 5, InnerCorner} }

// At returns the tile in a cell, counted by rows.
func (b Board) At(cell int) core.Tile { return core.Tile(b >> (4 * cell & 63) & 15) }

// cornered turns a board of 4x4 so that a block, if it has one, is at the top left.
func (b Board) cornered() Board {
	if max(b.At(12), b.At(15)) > max(b.At(0), b.At(3)) {
		b = b.flipped()
	}
	if b.At(3) > b.At(0) {
		b = b.mirrored()
	}
	if max(b.At(8), b.At(9)) > max(b.At(2), b.At(InnerCorner)) {
		b = b.transposed()
	}
	return b
}

// large has the top bit of each cell with 512 or more.
func (b Board) large() Board { return b & (b<<1 | b<<2 | b<<3) & topBits }

const topBits Board = 0x8888_8888_8888_8888

// IsTight reports whether the tiles from 512 up lie tight in a corner, with no smaller
// tile and no gap between one of them and either side.
func (b Board) IsTight() bool {
	const firstColumn = 0x000f_000f_000f_000f
	large := b.cornered().large()
	return (large&^firstColumn>>4|large>>(4*side))&^large == 0
}

// Stacked counts the tiles from 512 up, and reports whether a block can be built on them:
// they lie within one, or fill it.
func (b Board) Stacked() (count int, inBlock bool) {
	large := b.cornered().large()
	return large.Count(), large&^BlockCells == 0 || large&BlockCells == topBits&BlockCells
}

// Block is a board whose six largest tiles differ and form a block. The second smallest
// lies beside the smallest, or the goal would lead nowhere.
type Block struct {
	// Board is turned so that the block is at the top left, and has [BlockCells] in its place.
	Board Board
	Goal  core.Tile
	// Reached means that a free cell has the goal already.
	Reached bool
}

// Block finds the block on a view's board of 4x4.
func (b Board) Block() (block Block, ok bool) {
	b = b.cornered()
	smallest := b.At(InnerCorner)
	var larger uint
	for _, cell := range BlockChain() {
		larger |= 1 << b.At(cell)
	}
	larger &^= 2<<smallest - 1
	next := core.Tile(bits.TrailingZeros(larger))
	if bits.OnesCount(larger) < 5 || b.At(InnerCorner-1) != next && b.At(InnerCorner-side) != next {
		return block, false
	}
	var top core.Tile
	for free := b &^ BlockCells; free != 0; free >>= 4 {
		top = max(top, free.At(0))
	}
	goal := min(smallest, MaxGoal)
	return Block{b | BlockCells, goal, top == goal}, top <= goal
}

// InChainOrder returns a board that has a [Block] with the block's tiles in the order of
// [BlockChain]. Their order makes no difference until the goal is made.
func (b Board) InChainOrder() (ordered Board) {
	turned, chain := b.cornered(), BlockChain()
	var tiles [len(chain)]core.Tile
	for i, cell := range chain {
		tiles[i] = turned.At(cell)
	}
	sorted := slices.Sorted(slices.Values(tiles[:]))
	for cell := range cells {
		tile := b.At(cell)
		if i := slices.Index(tiles[:], tile); i >= 0 {
			tile = sorted[len(sorted)-1-i]
		}
		ordered |= Board(tile) << (4 * cell)
	}
	return ordered
}
