package coach

import (
	"slices"

	"twenty48/core"
)

// cellsWith lists the cells that hold a tile, or the empty ones for 0.
func cellsWith(board core.Board, wanted core.Tile) (cells []core.Cell) {
	for cell, tile := range board.All() {
		if tile == wanted {
			cells = append(cells, cell)
		}
	}
	return cells
}

func neighbours(size core.Size, c core.Cell) []core.Cell {
	around := []core.Cell{{Row: c.Row - 1, Col: c.Col}, {Row: c.Row + 1, Col: c.Col}, {Row: c.Row, Col: c.Col - 1}, {Row: c.Row, Col: c.Col + 1}}
	return slices.DeleteFunc(around, func(n core.Cell) bool {
		return n.Row < 0 || n.Col < 0 || n.Row >= size.Rows || n.Col >= size.Cols
	})
}

// Corner returns a corner that holds the board's largest tile, if there is one.
func Corner(board core.Board) (core.Cell, bool) {
	top, bottom, right := board.Top(), board.Size().Rows-1, board.Size().Cols-1
	for _, corner := range [...]core.Cell{{Row: bottom}, {Row: bottom, Col: right}, {}, {Col: right}} {
		if board.At(corner) == top {
			return corner, true
		}
	}
	return core.Cell{}, false
}

func cornered(board core.Board) bool {
	_, found := Corner(board)
	return found
}

// AnchorLine returns the row or the column through a corner, whichever holds more.
// Its cells start at the corner.
func AnchorLine(board core.Board, corner core.Cell) []core.Cell {
	var row, column []core.Cell
	var inRow, inColumn int64
	for cell, tile := range board.All() {
		if cell.Row == corner.Row {
			row, inRow = append(row, cell), inRow+tile.Value()
		}
		if cell.Col == corner.Col {
			column, inColumn = append(column, cell), inColumn+tile.Value()
		}
	}
	line := row
	if inColumn > inRow {
		line = column
	}
	if line[0] != corner {
		slices.Reverse(line)
	}
	return line
}

func isFull(board core.Board, line []core.Cell) bool {
	return !slices.ContainsFunc(line, func(c core.Cell) bool { return board.At(c) == 0 })
}

// Locked reports whether no slide along a line can move its tiles.
func Locked(board core.Board, line []core.Cell) bool {
	for i := 1; i < len(line); i++ {
		if joins(board.At(line[i-1]), board.At(line[i])) {
			return false
		}
	}
	return isFull(board, line)
}

// Trapped lists the tiles that have only much larger ones around them.
func Trapped(board core.Board) (cells []core.Cell) {
	for cell, tile := range board.All() {
		isWayOut := func(n core.Cell) bool { return !dwarfs(board.At(n), tile) }
		if tile != 0 && !slices.ContainsFunc(neighbours(board.Size(), cell), isWayOut) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// wedged lists the tiles that lie between two larger ones in a row or a column, of which
// one at least is large.
func wedged(board core.Board) (cells []core.Cell) {
	size := board.Size()
	for c, tile := range board.All() {
		between := func(a, b core.Cell) bool {
			return min(board.At(a), board.At(b)) > tile && max(board.At(a), board.At(b)) >= largeTile
		}
		inRow := c.Col > 0 && c.Col < size.Cols-1 && between(core.Cell{Row: c.Row, Col: c.Col - 1}, core.Cell{Row: c.Row, Col: c.Col + 1})
		inColumn := c.Row > 0 && c.Row < size.Rows-1 && between(core.Cell{Row: c.Row - 1, Col: c.Col}, core.Cell{Row: c.Row + 1, Col: c.Col})
		if tile != 0 && (inRow || inColumn) {
			cells = append(cells, c)
		}
	}
	return cells
}

// ranks lists the different tiles on a board, from the largest.
func ranks(board core.Board) []core.Tile {
	var tiles []core.Tile
	for _, tile := range board.All() {
		if tile != 0 {
			tiles = append(tiles, tile)
		}
	}
	slices.Sort(tiles)
	slices.Reverse(tiles)
	return slices.Compact(tiles)
}

// sideBySide returns two neighbouring cells that hold two tiles, or nil if there are none.
func sideBySide(board core.Board, a, b core.Tile) []core.Cell {
	for _, cell := range cellsWith(board, a) {
		for _, next := range neighbours(board.Size(), cell) {
			if board.At(next) == b {
				return []core.Cell{cell, next}
			}
		}
	}
	return nil
}

// largestInside returns the largest tile that touches no edge, and its cell.
func largestInside(board core.Board) (largest core.Tile, at core.Cell) {
	size := board.Size()
	for cell, tile := range board.All() {
		if tile > largest && cell.Row > 0 && cell.Col > 0 && cell.Row < size.Rows-1 && cell.Col < size.Cols-1 {
			largest, at = tile, cell
		}
	}
	return largest, at
}
