package words

import (
	"strings"

	"twenty48/core"
	"twenty48/internal/ui/theme"
)

// Board reads a board out, row by row.
func (w *Words) Board(board core.Board) string {
	rows := make([]string, board.Size().Rows)
	for row := range rows {
		rows[row] = w.Row(board, row)
	}
	return strings.Join(rows, " ")
}

// Row reads out one row, counted from 0.
func (w *Words) Row(board core.Board, row int) string {
	return w.T("Row {0}: {1}.", w.Number(int64(row+1)), w.tiles(board, func(c core.Cell) bool { return c.Row == row }))
}

// Column reads out one column, counted from 0.
func (w *Words) Column(board core.Board, col int) string {
	return w.T("Column {0}: {1}.", w.Number(int64(col+1)), w.tiles(board, func(c core.Cell) bool { return c.Col == col }))
}

func (w *Words) tiles(board core.Board, wanted func(core.Cell) bool) string {
	var names []string
	for cell, tile := range board.All() {
		if wanted(cell) {
			names = append(names, w.Tile(tile))
		}
	}
	return strings.Join(names, ", ")
}

// Tile returns a tile's number with any name that it has, or the word for an empty cell or a wall.
func (w *Words) Tile(tile core.Tile) string {
	switch tile {
	case 0:
		return w.T("empty")
	case core.Wall:
		return w.T("wall")
	default:
		if rank := tile.Rank(); rank <= theme.LastTile.Rank() && w.Edition.Decor.Names[rank] != "" {
			return tile.String() + " " + w.Legible(w.Edition.Decor.Names[rank])
		}
		return tile.String()
	}
}

// Cell says where a cell is.
func (w *Words) Cell(cell core.Cell) string {
	return w.T("row {0}, column {1}", w.Number(int64(cell.Row+1)), w.Number(int64(cell.Col+1)))
}

// TileAt says what a cell holds, and where it is.
func (w *Words) TileAt(board core.Board, cell core.Cell) string {
	return w.Tile(board.At(cell)) + ", " + w.Cell(cell)
}

// Power returns a power's name.
func (w *Words) Power(p core.Power) string {
	return [...]string{core.Undo: w.T("Undo"), core.Swap: w.T("Swap"), core.Remove: w.T("Remove")}[p]
}

// Use says what a swap or a removal has done, or the undoing of one.
func (w *Words) Use(use core.Use) string {
	switch use.Power {
	case core.Swap:
		return w.T("Tiles swapped.")
	case core.Remove:
		return w.T("Every {0} removed.", use.Tile.String())
	default:
		return w.T("Power-up taken back.")
	}
}

// ReadingKeys tells a screen reader's user which keys read the board out.
func (w *Words) ReadingKeys() string {
	return w.T("Keys 1 to 8 read a row, and with Shift a column. 9 reads the board, 0 the score, and Page Up and Page Down one cell at a time.")
}
