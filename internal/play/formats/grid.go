package formats

import (
	"fmt"
	"slices"

	"twenty48/core"
	"twenty48/internal/problem"
)

// grid is rows of cells as they were written, with "" for one left out. It may
// be ragged.
type grid [][]string

func blank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" })
}

// size is that of the smallest rectangle that holds every row.
func (g grid) size() core.Size {
	size := core.Size{Rows: len(g)}
	for _, row := range g {
		size.Cols = max(size.Cols, len(row))
	}
	return size
}

func (g grid) column(col int) (cells []string) {
	for _, row := range g {
		if col < len(row) {
			cells = append(cells, row[col])
		}
	}
	return cells
}

// columns returns the grid from one column up to another.
func (g grid) columns(from, to int) (cut grid) {
	for _, row := range g {
		cut = append(cut, row[min(from, len(row)):min(to, len(row))])
	}
	return cut
}

// unframed drops the bars at both ends of rows such as "| 2 | 4 |", unless the
// grid makes more sense with empty cells there.
func (g grid) unframed() grid {
	for _, row := range g {
		if len(row) < 3 || row[0] != "" || row[len(row)-1] != "" {
			return g
		}
	}
	var inner grid
	for _, row := range g {
		inner = append(inner, row[1:len(row)-1])
	}
	if usual(g.size()) && !usual(inner.size()) && !inner.spelledOut() {
		return g
	}
	return inner
}

// spelledOut reports whether the grid has empty cells and writes them all.
func (g grid) spelledOut() bool {
	cells := slices.Concat(g...)
	return !slices.Contains(cells, "") && slices.ContainsFunc(cells, func(cell string) bool {
		tile, err := parseCell(cell)
		return err == nil && tile == 0
	})
}

// trimmed drops the blank rows and columns around the grid.
func (g grid) trimmed() grid {
	for len(g) > 0 && blank(g[0]) {
		g = g[1:]
	}
	for len(g) > 0 && blank(g[len(g)-1]) {
		g = g[:len(g)-1]
	}
	from, to := g.size().Cols, 0
	for _, row := range g {
		for col, cell := range row {
			if cell != "" {
				from, to = min(from, col), max(to, col+1)
			}
		}
	}
	return g.columns(from, to)
}

// withoutMargins decides whether blank rows and columns are a spreadsheet's
// margins or the board's own empty cells, and refuses where both are likely.
func (g grid) withoutMargins() (grid, error) {
	inner := g.trimmed()
	whole, size := g.size(), inner.size()
	if inner.spelledOut() && min(size.Rows, size.Cols) >= core.MinSide {
		if !square(whole) || square(size) || whole.Rows > size.Rows && whole.Cols > size.Cols {
			return inner, nil
		}
		return nil, problem.New("this could be a {0} board or, with its blank edge, a {1} one: write 0 in empty cells, or remove the edge", size, whole)
	}
	if usual(whole) || max(whole.Rows, whole.Cols) > core.MaxSide && size == whole {
		return g, nil
	}
	const doubt = "%s %d is blank, and may or may not be part of the board: write 0 in its cells, or remove it"
	if row := slices.IndexFunc(g, blank); row >= 0 {
		return nil, fmt.Errorf(doubt, "row", row+1)
	}
	for col := range whole.Cols {
		if blank(g.column(col)) {
			return nil, fmt.Errorf(doubt, "column", col+1)
		}
	}
	return g, nil
}

func square(size core.Size) bool { return size.Rows == size.Cols }

// usual reports whether a size is one that 2048 is commonly played on.
func usual(size core.Size) bool { return square(size) || size.Cols == 4 && size.Rows < 4 }
