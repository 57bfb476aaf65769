package solver_test

import (
	"math"
	"testing"

	"twenty48/core"
	"twenty48/internal/ai/solver"
)

// plainFormation works out a formation's chances by recursion on core.
type plainFormation struct {
	start    core.Board
	goal     core.Tile
	smallest core.Cell
	known    map[core.Board]float64
}

func (f plainFormation) afterMove(board core.Board, move core.Direction) (chance float64, allowed bool) {
	slid, _ := board.Slide(move, nil)
	var goals []core.Cell
	for cell, tile := range slid.All() {
		if fixed := f.start.At(cell); fixed >= f.goal && tile != fixed {
			return 0, false
		} else if fixed < f.goal && tile == f.goal {
			goals = append(goals, cell)
		}
	}
	for _, cell := range goals {
		if math.Hypot(float64(cell.Row-f.smallest.Row), float64(cell.Col-f.smallest.Col)) == 1 {
			return 1, true
		}
	}
	if slid == board || len(goals) > 0 {
		return 0, false
	}
	if _, ok := f.known[slid]; !ok {
		for cell, tile := range slid.All() {
			if tile == 0 {
				chance += (0.9*f.best(slid.With(cell, 1)) + 0.1*f.best(slid.With(cell, 2))) / float64(slid.EmptyCells())
			}
		}
		f.known[slid] = chance
	}
	return f.known[slid], true
}

func (f plainFormation) best(board core.Board) (best float64) {
	for _, move := range core.Directions() {
		chance, _ := f.afterMove(board, move)
		best = max(best, chance)
	}
	return best
}

func TestAFormationHasThePlainRecursionsChances(t *testing.T) {
	for text, smallest := range map[string]core.Cell{
		"512,256,128,2/64,32,8,4/2,0,0,0/0,0,0,0": {Row: 1, Col: 2},
		"0,2,4,0/0,0,0,2/0,0,8,32/512,256,128,64": {Row: 2, Col: 2},
		"8,512,2,4/32,256,4,0/64,128,0,2/2,4,2,0": {},
		"512,256,128,2/64,8,32,4/4,2,4,2/0,4,0,0": {Row: 1, Col: 1},
	} {
		board, err := core.ParseBoard(text)
		if err != nil {
			t.Fatal(err)
		}
		goal, chances, err := solver.SolveBoard(board, func(float64) {})
		if err != nil || goal != board.At(smallest) || len(chances) == 0 {
			t.Fatalf("%s: the goal is %v, with %v (%v)", text, goal, chances, err)
		}
		plain := plainFormation{board, goal, smallest, map[core.Board]float64{}}
		for _, move := range core.Directions() {
			want, wantAllowed := plain.afterMove(board, move)
			if got, allowed := chances[move]; allowed != wantAllowed || math.Abs(float64(got)-want) > 1e-4 {
				t.Errorf("%s, %v: got %v, %t, want %v, %t", text, move, got, allowed, want, wantAllowed)
			}
		}
	}
}
