package coach

import (
	"twenty48/core"
	"twenty48/internal/play"
)

// ReasonKind is a way in which one move is plainly better than another.
type ReasonKind int

// The kinds of reason, each with the field of [Reason] that it sets.
const (
	NoPlainReason ReasonKind = iota
	RiskedTheGame            // Risk: the chance that the worse move ends the game at once
	LeftTheCorner            // Tile: the largest, which the better move keeps in a corner
	MissedAMerge             // Tile: what the better move makes
	LeftLessRoom             // Cells: how many more the better move leaves empty
)

// Reason is a fact about the boards after two moves, not a guess at what the AI saw.
type Reason struct {
	Kind  ReasonKind
	Risk  float64
	Tile  core.Tile
	Cells int
}

// Compare says why one move on a board is worse than another.
func Compare(board core.Board, fourChance float64, worseMove, betterMove core.Direction) Reason {
	worse, better, top := resultOf(board, worseMove, fourChance), resultOf(board, betterMove, fourChance), board.Top()
	switch {
	case worse.risk > 0 && better.risk == 0:
		return Reason{Kind: RiskedTheGame, Risk: worse.risk}
	case inCorner(board, top) && inCorner(better.board, top) && !inCorner(worse.board, top):
		return Reason{Kind: LeftTheCorner, Tile: top}
	case better.merged > worse.merged && better.merged+3 >= top:
		return Reason{Kind: MissedAMerge, Tile: better.merged}
	case better.free > worse.free:
		return Reason{Kind: LeftLessRoom, Cells: better.free - worse.free}
	}
	return Reason{}
}

// result is what a slide leads to.
type result struct {
	board  core.Board
	merged core.Tile // the largest tile that it made
	free   int
	risk   float64 // that the new tile leaves no move
}

func resultOf(board core.Board, d core.Direction, fourChance float64) (r result) {
	var steps []core.Step
	r.board, _ = board.Slide(d, &steps)
	r.merged = play.LargestMerge(steps)
	for cell, tile := range r.board.All() {
		if tile != 0 {
			continue
		}
		r.free++
		for i, chance := range [...]float64{1 - fourChance, fourChance} {
			if r.board.With(cell, core.Tile(1+i)).Stuck() {
				r.risk += chance
			}
		}
	}
	r.risk /= float64(max(1, r.free))
	return r
}

// inCorner reports whether a corner holds that tile, or a larger one.
func inCorner(board core.Board, tile core.Tile) bool {
	bottom, right := board.Size().Rows-1, board.Size().Cols-1
	return max(board.At(core.Cell{}), board.At(core.Cell{Col: right}), board.At(core.Cell{Row: bottom}), board.At(core.Cell{Row: bottom, Col: right})) >= tile
}
