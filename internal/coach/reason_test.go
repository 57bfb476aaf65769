package coach_test

import (
	"math"
	"slices"
	"testing"

	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/coach/lesson"
	"twenty48/internal/coach/scripted"
)

func parse(t testing.TB, text string) core.Board {
	t.Helper()
	board, err := core.ParseBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	return board
}

// cellsOf lists the cells that hold a tile.
func cellsOf(board core.Board, wanted core.Tile) (cells []core.Cell) {
	for cell, tile := range board.All() {
		if tile == wanted {
			cells = append(cells, cell)
		}
	}
	return cells
}

// stepsBetween returns the fewest steps from one of some cells to one of some others.
func stepsBetween(some, others []core.Cell) int {
	steps := math.MaxInt
	for _, a := range some {
		for _, b := range others {
			steps = min(steps, max(a.Row-b.Row, b.Row-a.Row)+max(a.Col-b.Col, b.Col-a.Col))
		}
	}
	return steps
}

// edgeCells lists the cells along the edge in a direction.
func edgeCells(board core.Board, edge core.Direction) (cells []core.Cell) {
	for c := range board.All() {
		if [...]bool{core.Up: c.Row == 0, core.Down: c.Row == board.Size().Rows-1, core.Left: c.Col == 0, core.Right: c.Col == board.Size().Cols-1}[edge] {
			cells = append(cells, c)
		}
	}
	return cells
}

// isTrue checks what a reason says of the boards that the two moves leave.
func isTrue(r coach.Reason, worse, better core.Board) bool {
	here, there := cellsOf(worse, r.Tile), cellsOf(better, r.Tile)
	_, worseCorner := coach.Corner(worse)
	_, betterCorner := coach.Corner(better)
	switch r.Code {
	case coach.Risk:
		return r.Chance > r.BetterChance
	case coach.Cornered:
		return worse.Top() == r.Tile && better.Top() == r.Tile && !worseCorner && betterCorner
	case coach.Forced:
		return worse.Top() == r.Tile && worseCorner && betterCorner
	case coach.Anchor:
		return len(here) > 0 && stepsBetween(there, edgeCells(better, r.Edge)) < stepsBetween(here, edgeCells(worse, r.Edge))
	case coach.Chain:
		return len(here) > 0 && stepsBetween(there, cellsOf(better, r.Larger)) < stepsBetween(here, cellsOf(worse, r.Larger))
	case coach.Merge:
		first := better.At(r.Marks.Better[0])
		return r.Moved && first == r.Tile || first.Next() == r.Tile && stepsBetween(r.Marks.Better[:1], r.Marks.Better[1:]) == 1
	case coach.Room:
		return len(r.Marks.Better) > len(r.Marks.Worse) && r.Moved == (emptyOn(better) > emptyOn(worse))
	}
	return false
}

func TestAReasonIsTrueAfterAnyNewTileAndNeverHoldsBothWays(t *testing.T) {
	seen := map[coach.Code]bool{}
	for seed := range uint64(8) {
		game := scripted.Play(tidy, square(3+int(seed%2)), seed, core.MaxMoves)
		for n := range game.Len() {
			board := game.StateAt(n).Board
			legal := scripted.Legal(board)
			played := legal[n%len(legal)]
			for _, other := range legal {
				r := coach.Compare(board, deal, played, other)
				if r.Code == coach.Other {
					continue
				}
				seen[r.Code] = true
				if back := coach.Compare(board, deal, other, played); back.Code != coach.Other {
					t.Errorf("on %v: %+v and %+v", board, r, back)
				}
				worse, _ := board.Slide(played, nil)
				better, _ := board.Slide(other, nil)
				for i, cell := range cellsOf(worse, 0) {
					free, tile := cellsOf(better, 0), core.Tile(1+(n+i)%2)
					if !isTrue(r, worse.With(cell, tile), better.With(free[i%len(free)], tile)) {
						t.Errorf("on %v with a %v at %v: %+v", board, tile, cell, r)
					}
				}
			}
		}
	}
	for _, idea := range coach.Ideas() {
		if !seen[idea] || !slices.Contains(lesson.Course(), idea.Rule()) {
			t.Errorf("%s came up: %t; its lesson is %q", idea, seen[idea], idea.Rule())
		}
	}
}

func TestTheReasonIsTheOneThatAPlayerWouldSee(t *testing.T) {
	for _, c := range []struct {
		board         string
		worse, better core.Direction
		want          coach.Code
		exception     coach.Exception
	}{
		{"0,0,0,0/0,0,0,0/8,4,2,0/256,64,32,4", core.Up, core.Right, coach.Cornered, coach.Exception{}},
		{"0,0,0,0/0,0,0,0/0,2,0,0/0,0,4,0", core.Up, core.Down, coach.Other, coach.Exception{}},
		{"4,128,16/2,32,128/256,8,8", core.Left, core.Right, coach.Risk, coach.Exception{Code: coach.Cornered, Tile: 8}},
		{"32,128,16/64,8,8/128,32,256", core.Left, core.Right, coach.Risk, coach.Exception{}},
	} {
		if r := coach.Compare(parse(t, c.board), deal, c.worse, c.better); r.Code != c.want || r.Exception != c.exception {
			t.Errorf("on %s: %+v", c.board, r)
		}
	}
}
