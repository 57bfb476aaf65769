package screens

import (
	"twenty48/ai"
	"twenty48/core"
)

func (s *Stack) verdictWords(move int, v ai.Verdict) string {
	number, played := s.Number(int64(move)), s.directionName(v.Played)
	switch v.Grade {
	case ai.Best:
		return s.T("Move {0}: {1} was best", number, played)
	case ai.Good:
		return s.T("Move {0}: {1} was good", number, played)
	case ai.Inaccuracy:
		return s.T("Move {0}: {1} was inaccurate", number, played)
	case ai.Mistake:
		return s.T("Move {0}: {1} was a mistake", number, played)
	default:
		return s.T("Move {0}: {1} was a blunder", number, played)
	}
}

// cost writes what a move loses against the best one.
func (s *Stack) cost(loss float64) string {
	if loss < 0.005 {
		return "≈"
	}
	return "−" + s.WholePercent(loss)
}

// reason names a plain difference between the move played and the better one.
// Each is a fact about the two boards, not a guess at what the AI saw.
func (s *Stack) reason(board core.Board, fourChance float64, v ai.Verdict) string {
	if v.Grade == ai.Best {
		return s.T("Outlook: {0}", s.WholePercent(v.Outlook))
	}
	played, better, name := resultOf(board, v.Played, fourChance), resultOf(board, v.Better, fourChance), s.directionName(v.Better)
	switch {
	case v.Grade == ai.Good:
		return s.T("Going {0} was a little better.", name)
	case played.risk > 0 && better.risk == 0:
		return s.T("It could end the game at once ({1}); going {0} could not.", name, s.Percent(played.risk))
	case inCorner(board, board.Top()) && inCorner(better.board, board.Top()) && !inCorner(played.board, board.Top()):
		return s.T("Going {0} keeps {1} in a corner.", name, board.Top().String())
	case better.merged > played.merged && better.merged+3 >= board.Top():
		return s.T("Going {0} makes a {1}.", name, better.merged.String())
	case better.free > played.free:
		return s.N("Going {1} frees {0} more cell.|Going {1} frees {0} more cells.", better.free-played.free, name)
	}
	return s.T("Going {0} had the better outlook.", name)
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
	r.merged = largestMerge(steps)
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

func largestMerge(steps []core.Step) (merged core.Tile) {
	for _, step := range steps {
		if step.Merged {
			merged = max(merged, step.Tile+1)
		}
	}
	return merged
}

// inCorner reports whether a corner holds that tile, or a larger one.
func inCorner(board core.Board, tile core.Tile) bool {
	bottom, right := board.Size().Rows-1, board.Size().Cols-1
	return max(board.At(core.Cell{}), board.At(core.Cell{Col: right}), board.At(core.Cell{Row: bottom}), board.At(core.Cell{Row: bottom, Col: right})) >= tile
}
