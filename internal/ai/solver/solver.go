// Package solver works out the exact value of every position on 2x4 and 3x3, and
// of those on 4x4 with six fixed tiles, under the classic rules.
//
// Each move adds 2 or 4 to the sum of the tiles, so the boards fall into layers by
// their sums, and a layer's values depend only on the next two. The solver lists
// the layers from the first board on, and then values them from the last.
package solver

import (
	"fmt"
	"slices"

	"twenty48/core"
	"twenty48/internal/ai/ntuple"
)

// Value is what perfect play makes of a board.
type Value struct {
	// Score is the mean final score, were no tile on the board dealt as a 4. Each
	// one that was takes 4 off, whatever the player does from here on.
	Score float32
	// Survival is the value that a network guesses; see [ntuple.Horizon].
	Survival float32
}

// layer holds the boards with one sum, just after a slide and in canonical form.
type layer map[ntuple.Board]Value

// Solution holds the value of every board that a classic game can reach. It is
// read-only, and safe for concurrent use.
type Solution struct {
	layout     *ntuple.Layout
	fourChance float64
	layers     []layer // by half the sum
}

// CanSolve reports whether [Solve] takes a size.
func CanSolve(size core.Size) bool {
	layout, ok := ntuple.NewLayout(size)
	return ok && layout.Solved()
}

// Solve solves a size. Progress, if not nil, is told what share of the work is done.
func Solve(size core.Size, progress func(share float64)) (*Solution, error) {
	if !CanSolve(size) {
		return nil, fmt.Errorf("only 2x4 and 3x3 can be solved, not %v", size)
	}
	if progress == nil {
		progress = func(float64) {}
	}
	layout, _ := ntuple.NewLayout(size) // CanSolve has checked
	s := &Solution{layout: layout, fourChance: core.Classic(size).FourChance}
	s.layers = make([]layer, 1<<layout.Top+2) // the sum stays below twice the top tile
	for i := range s.layers {
		s.layers[i] = layer{}
	}
	s.listBoards(func(share float64) { progress(share / 2) })
	s.valueBoards(func(share float64) { progress((1 + share) / 2) })
	return s, nil
}

// spawns calls visit with each board that a new tile can make, its sum and its chance.
func (s *Solution) spawns(slid ntuple.Board, sum int, visit func(board ntuple.Board, sum int, chance float64)) {
	empty := s.layout.Empty(slid)
	share := 1 / float64(empty.Count())
	for ; empty != 0; empty &= empty - 1 {
		two := empty & -empty
		visit(slid|two, sum+2, share*(1-s.fourChance))
		visit(slid|two<<1, sum+4, share*s.fourChance)
	}
}

// starts calls visit with each first board, as spawns does.
func (s *Solution) starts(visit func(board ntuple.Board, sum int, chance float64)) {
	s.spawns(0, 0, func(board ntuple.Board, sum int, first float64) {
		s.spawns(board, sum, func(board ntuple.Board, sum int, second float64) { visit(board, sum, first*second) })
	})
}

func (s *Solution) listBoards(progress func(share float64)) {
	addSlides := func(board ntuple.Board, sum int, _ float64) {
		for _, slid := range s.layout.Slides(board) {
			if slid != board {
				s.layers[sum/2][s.layout.Canonical(slid)] = Value{}
			}
		}
	}
	s.starts(addSlides)
	for i, boards := range s.layers {
		for slid := range boards {
			s.spawns(slid, 2*i, addSlides)
		}
		progress(float64(i) / float64(len(s.layers)))
	}
}

func (s *Solution) valueBoards(progress func(share float64)) {
	for i, boards := range slices.Backward(s.layers) {
		for slid := range boards {
			var score, survival float64
			s.spawns(slid, 2*i, func(board ntuple.Board, sum int, chance float64) {
				best := s.best(board, sum)
				score += chance * float64(best.Score)
				survival += chance * float64(best.Survival)
			})
			// A dealt 4 has not earned the 4 points that a merged one has.
			boards[slid] = Value{float32(score - 4*s.fourChance), float32(survival)}
		}
		progress(1 - float64(i)/float64(len(s.layers)))
	}
}

// best returns the value of a board with the player to move.
func (s *Solution) best(board ntuple.Board, sum int) (best Value) {
	canMove := false
	for _, slid := range s.layout.Slides(board) {
		if slid != board {
			value := s.Slid(slid, sum)
			best = Value{max(best.Score, value.Score), max(best.Survival, ntuple.Survived(value.Survival))}
			canMove = true
		}
	}
	if !canMove {
		return Value{Score: float32(scoreOf(board))}
	}
	return best
}

// scoreOf returns the points that it takes to make a board's tiles from 2s.
func scoreOf(board ntuple.Board) (points int64) {
	for ; board != 0; board >>= 4 {
		points += core.Tile(board&15).Value() * (int64(board&15) - 1)
	}
	return points
}

// Slid returns the value of a board just after a slide, given the sum of its
// tiles. It is zero for a board that no classic game reaches.
func (s *Solution) Slid(slid ntuple.Board, sum int) Value {
	if sum/2 >= len(s.layers) {
		return Value{}
	}
	return s.layers[sum/2][s.layout.Canonical(slid)]
}

// Loss returns how many points a legal move on a board of a classic game takes
// off the mean final score, if perfect play follows.
func (s *Solution) Loss(board core.Board, move core.Direction) float64 {
	slid, _ := board.Slide(move, nil)
	before, after := s.layout.View(ntuple.TilesOf(board)), s.layout.View(ntuple.TilesOf(slid))
	return float64(s.best(before.Board, int(before.Sum)).Score - s.Slid(after.Board, int(after.Sum)).Score)
}

// MeanScore returns the mean score of a perfectly played game.
func (s *Solution) MeanScore() (mean float64) {
	s.starts(func(board ntuple.Board, sum int, chance float64) { mean += chance * float64(s.best(board, sum).Score) })
	return mean - 2*4*s.fourChance // the two first tiles are dealt too
}

// Ceilings returns the highest Survival of any board with a sum, by half that sum.
func (s *Solution) Ceilings() []float32 {
	ceilings := make([]float32, len(s.layers))
	for i, boards := range s.layers {
		for _, value := range boards {
			ceilings[i] = max(ceilings[i], value.Survival)
		}
	}
	ceilings[1] = ceilings[2] // for rules that start with a single tile
	return ceilings
}

// Boards returns the number of boards that a slide can leave, counting those
// that are each other turned or mirrored as one.
func (s *Solution) Boards() (count int) {
	for _, boards := range s.layers {
		count += len(boards)
	}
	return count
}
