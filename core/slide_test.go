package core_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"twenty48/core"
)

func board(t testing.TB, text string) core.Board {
	t.Helper()
	b, err := core.ParseBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestSlide(t *testing.T) {
	for _, c := range []struct {
		name, before string
		move         core.Direction
		after        string
		gained       int64
	}{
		{"a merged tile merges no further", "8,8,16,0/0,0,0,0", core.Left, "16,16,0,0/0,0,0,0", 16},
		{"of three, the two at the right", "2,2,2,0/0,0,0,0", core.Right, "0,0,2,4/0,0,0,0", 4},
		{"of three, the two at the left", "2,2,2,0/0,0,0,0", core.Left, "4,2,0,0/0,0,0,0", 4},
		{"four make two pairs", "2,0/2,0/2,0/2,0", core.Down, "0,0/0,0/4,0/4,0", 8},
		{"across a gap", "4,0/0,0/4,2", core.Up, "8,2/0,0/0,0", 8},
		{"blocked", "2,4/8,0", core.Left, "2,4/8,0", 0},
		{"past 131072", "131072,131072/0,0", core.Left, "262144,0/0,0", 262144},
		{"past the largest set-up tile", "1099511627776,1099511627776/0,0", core.Left, "2199023255552,0/0,0", 1 << 41},
	} {
		after, gained := board(t, c.before).Slide(c.move, nil)
		if after.String() != c.after || gained != c.gained {
			t.Errorf("%s: got %v and %d points, want %s and %d", c.name, after, gained, c.after, c.gained)
		}
	}
}

func forRandomBoards(check func(core.Board, core.Direction)) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		b, _ := core.NewBoard(core.Size{Rows: 2 + random.IntN(7), Cols: 2 + random.IntN(7)})
		for cell := range b.All() {
			b = b.With(cell, core.Tile(random.IntN(4)))
		}
		check(b, core.Direction(random.IntN(4)))
	}
}

// worth returns the sum of the tiles, and the points that making them from 2s earns.
func worth(b core.Board) (sum, points int64) {
	for _, tile := range b.All() {
		sum += tile.Value()
		points += tile.Value() * (int64(tile) - 1)
	}
	return sum, points
}

func TestSlideKeepsTheSumAndScoresEachMerge(t *testing.T) {
	forRandomBoards(func(b core.Board, d core.Direction) {
		after, gained := b.Slide(d, nil)
		sumBefore, pointsBefore := worth(b)
		sum, points := worth(after)
		if sum != sumBefore || gained != points-pointsBefore {
			t.Fatalf("%v %v gave %v and %d points", b, d, after, gained)
		}
	})
}

// turned returns the board after a quarter turn clockwise.
func turned(b core.Board) core.Board {
	size := b.Size()
	result, _ := core.NewBoard(core.Size{Rows: size.Cols, Cols: size.Rows})
	for cell, tile := range b.All() {
		result = result.With(core.Cell{Row: cell.Col, Col: size.Rows - 1 - cell.Row}, tile)
	}
	return result
}

func TestSlideIsTheSameOnATurnedBoard(t *testing.T) {
	turn := [4]core.Direction{core.Up: core.Right, core.Right: core.Down, core.Down: core.Left, core.Left: core.Up}
	forRandomBoards(func(b core.Board, d core.Direction) {
		want, _ := b.Slide(d, nil)
		if got, _ := turned(b).Slide(turn[d], nil); got != turned(want) {
			t.Fatalf("%v %v differs when turned", b, d)
		}
	})
}

func TestStepsLeadFromTheBoardToItsSlide(t *testing.T) {
	forRandomBoards(func(b core.Board, d core.Direction) {
		var steps []core.Step
		after, _ := b.Slide(d, &steps)
		from, _ := core.NewBoard(b.Size())
		to := from
		for _, step := range steps {
			from, to = from.With(step.From, step.Tile), to.With(step.To, step.Tile)
			if step.Merged {
				to = to.With(step.To, step.Tile+1)
			}
		}
		if from != b || to != after {
			t.Fatalf("%v %v: the steps lead from %v to %v", b, d, from, to)
		}
	})
}

func TestSlideAllocatesNothing(t *testing.T) {
	b, steps := board(t, "2,2,4/0,4,4"), make([]core.Step, 0, 6)
	if n := testing.AllocsPerRun(10, func() { steps = steps[:0]; b.Slide(core.Left, &steps) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestParseBoardNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"":                    "no board",
		"2,2":                 "cannot be 1x2",
		"2,2/2":               "row 2 has 1 cells",
		"2,2/2,6":             "row 2, column 2: 6 is not a tile",
		"1,2/2,2":             "1 is not a tile",
		"-2,2/2,2":            `"-2" is not a tile`,
		"2,2/2,4398046511104": "above the largest tile",
	} {
		if _, err := core.ParseBoard(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParseBoard(f *testing.F) {
	f.Add("2,2,0/ 0,4,131072")
	f.Fuzz(func(t *testing.T, text string) {
		if b, err := core.ParseBoard(text); err == nil && board(t, b.String()) != b {
			t.Errorf("%q changes when written and read again", text)
		}
	})
}
