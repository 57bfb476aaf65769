package core

// Walls returns the number of walls on the board.
func (b Board) Walls() (count int) {
	for _, tile := range b.tiles {
		if tile == Wall {
			count++
		}
	}
	return count
}

// placeWalls puts walls on an empty board. It passes over a cell whose wall would cut
// the open cells in two, so that every tile can reach every other.
//
// Every stored game with walls depends on this function, so its results must never change.
func placeWalls(seed uint64, count int, board *Board) {
	for n, placed := 0, 0; placed < count; n++ {
		// The inverted seed keeps these draws apart from those of the tiles.
		walled := board.With(deal(^seed, n, board, &Rules{}).Cell, Wall)
		if walled.isConnected() {
			*board = walled
			placed++
		}
	}
}

// isConnected reports whether each empty cell can be reached from every other.
func (b Board) isConnected() bool {
	areas := 0
	for cell := range b.All() {
		if b.At(cell) == 0 {
			b.fillArea(cell)
			areas++
		}
	}
	return areas == 1
}

// fillArea puts walls on an empty cell and on all that can be reached from it.
func (b *Board) fillArea(c Cell) {
	if !b.Size().contains(c) || b.At(c) != 0 {
		return
	}
	b.tiles[c.index()] = Wall
	for _, next := range [...]Cell{{c.Row - 1, c.Col}, {c.Row + 1, c.Col}, {c.Row, c.Col - 1}, {c.Row, c.Col + 1}} {
		b.fillArea(next)
	}
}
