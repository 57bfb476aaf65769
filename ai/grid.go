package ai

import "twenty48/core"

// line is a row or a column, with a tile in each byte from the lowest. Walls fill the
// bytes beyond the board, so that a line need not know its length.
type line uint64

const allWalls = ^line(0)

func (l line) at(i int) core.Tile { return core.Tile(l >> (8 * i & 63)) }

func (l line) with(i int, tile core.Tile) line {
	return l ^ line(l.at(i)^tile)<<(8*i&63)
}

// grid is a board as its rows. It is quick to compare and to turn into columns.
type grid [core.MaxSide]line

func gridOf(board core.Board) (g grid) {
	for row := range g {
		g[row] = allWalls
	}
	for cell, tile := range board.All() {
		g[cell.Row] = g[cell.Row].with(cell.Col, tile)
	}
	return g
}

func (g *grid) board(size core.Size) core.Board {
	board, _ := core.NewBoard(size) // it is a board's size
	for cell := range board.All() {
		if tile := g[cell.Row].at(cell.Col); tile != 0 {
			board = board.With(cell, tile)
		}
	}
	return board
}

// transpose swaps rows and columns: first within blocks of 2x2 cells, then of 4x4, and
// then the whole.
func (g *grid) transpose() {
	const ones, twos, fours = 0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff
	a, b := exchange(g[0], g[1], 8, ones)
	c, d := exchange(g[2], g[3], 8, ones)
	e, f := exchange(g[4], g[5], 8, ones)
	h, i := exchange(g[6], g[7], 8, ones)
	a, c = exchange(a, c, 16, twos)
	b, d = exchange(b, d, 16, twos)
	e, h = exchange(e, h, 16, twos)
	f, i = exchange(f, i, 16, twos)
	g[0], g[4] = exchange(a, e, 32, fours)
	g[1], g[5] = exchange(b, f, 32, fours)
	g[2], g[6] = exchange(c, h, 32, fours)
	g[3], g[7] = exchange(d, i, 32, fours)
}

// exchange swaps the bits of lower that a mask picks with those of upper that are shift higher.
func exchange(upper, lower line, shift int, mask line) (line, line) {
	differing := (upper>>shift ^ lower) & mask
	return upper ^ differing<<shift, lower ^ differing
}
