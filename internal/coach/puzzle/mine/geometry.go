//go:build !js

package main

import (
	"cmp"
	"slices"

	"twenty48/core"
)

// last is the last row and column of a puzzle's board.
const last = 3

// toward returns the two moves that go toward a corner.
func toward(corner core.Cell) []core.Direction {
	moves := []core.Direction{core.Up, core.Left}
	if corner.Row == last {
		moves[0] = core.Down
	}
	if corner.Col == last {
		moves[1] = core.Right
	}
	return moves
}

// largestFirst lists a board's cells by their tiles.
func largestFirst(board core.Board) (cells []core.Cell) {
	for cell := range board.All() {
		cells = append(cells, cell)
	}
	slices.SortStableFunc(cells, func(a, b core.Cell) int { return cmp.Compare(board.At(b), board.At(a)) })
	return cells
}

// turnedToward mirrors a board so that its largest tile lies in the quarter of a corner.
func turnedToward(corner core.Cell, board core.Board) core.Board {
	top, turned := largestFirst(board)[0], board
	for cell, tile := range board.All() {
		if top.Row/2 != corner.Row/2 {
			cell.Row = last - cell.Row
		}
		if top.Col/2 != corner.Col/2 {
			cell.Col = last - cell.Col
		}
		turned = turned.With(cell, tile)
	}
	return turned
}
