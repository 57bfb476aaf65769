package coach

import (
	"slices"

	"twenty48/core"
)

// outcome is what a slide does to a board, before the new tile comes.
type outcome struct {
	board core.Board
	steps []core.Step
}

func slide(board core.Board, d core.Direction) (o outcome) {
	o.board, _ = board.Slide(d, &o.steps)
	return o
}

// origins returns the cells from which tiles came to some cells.
func (o outcome) origins(cells []core.Cell) (from []core.Cell) {
	for _, step := range o.steps {
		if slices.Contains(cells, step.To) {
			from = append(from, step.From)
		}
	}
	return from
}

// destinations returns the cells to which the tiles in some cells went.
func (o outcome) destinations(cells []core.Cell) (to []core.Cell) {
	for _, step := range o.steps {
		if slices.Contains(cells, step.From) && !slices.Contains(to, step.To) {
			to = append(to, step.To)
		}
	}
	return to
}

// stays reports whether the tile in a cell is still there, merged or not.
func (o outcome) stays(cell core.Cell) bool {
	return slices.ContainsFunc(o.steps, func(s core.Step) bool { return s.From == cell && s.To == cell })
}

// largestMerge returns the largest tile that the slide made and its cell, or 0.
func (o outcome) largestMerge() (made core.Tile, at core.Cell) {
	for _, step := range o.steps {
		if step.Merged && o.board.At(step.To) > made {
			made, at = o.board.At(step.To), step.To
		}
	}
	return made, at
}

// merged lists the cells of the tiles that the slide made.
func (o outcome) merged() (cells []core.Cell) {
	for _, step := range o.steps {
		if step.Merged {
			cells = append(cells, step.To)
		}
	}
	return slices.Compact(cells)
}

// chanceOf returns the chance that the new tile gives a board that is bad, and the
// cells where a tile can do so.
func chanceOf(bad func(core.Board) bool, slid core.Board, deal core.Deal) (chance float64, cells []core.Cell) {
	for _, a := range arrivals(slid, deal) {
		if bad(slid.With(a.Cell, a.Tile)) {
			chance, cells = chance+a.chance, append(cells, a.Cell)
		}
	}
	return chance, slices.Compact(cells)
}

// mustLeaveCorner reports whether there are legal moves, and each of them takes the
// largest tile out of its corner.
func mustLeaveCorner(board core.Board) bool {
	for _, d := range core.Directions() {
		if slid, _ := board.Slide(d, nil); slid != board && cornered(slid) {
			return false
		}
	}
	return cornered(board) && !board.Stuck()
}
