package coach_test

import (
	"fmt"
	"slices"
	"testing"

	"twenty48/core"
	"twenty48/internal/coach"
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

// tilesIn lists the tiles in some cells, from the smallest.
func tilesIn(board core.Board, cells []core.Cell) string {
	var tiles []core.Tile
	for _, cell := range cells {
		tiles = append(tiles, board.At(cell))
	}
	slices.Sort(tiles)
	return fmt.Sprintf("%v", tiles)
}

func TestEachReasonHoldsOnOneBoardAndNotOnANearOne(t *testing.T) {
	const up, down, left, right = core.Up, core.Down, core.Left, core.Right
	for _, c := range []struct {
		code          coach.Code
		holds, near   string
		worse, better core.Direction
		says          string // the reason's tile, chance and count
		marked        string // the tiles marked after the worse move
	}{
		{coach.Risk, "32,128,16/64,8,8/128,32,256", "32,32,16/64,8,8/128,32,256", left, right, "0 1.00 0", "[0]"},
		{coach.Cornered, "0,0,0/0,2,0/64,4,0", "0,0,0/0,2,0/64,4,8", right, left, "64 0.00 0", "[64]"},
		{coach.Forced, "0,0,0/0,8,16/64,32,16", "0,0,0/0,0,16/64,32,16", left, down, "64 0.25 0", "[0 64]"},
		{coach.Stray, "0,0,0/0,2,0/0,64,4", "0,0,0/0,2,0/2,64,4", up, left, "64 0.00 0", "[64]"},
		{coach.Anchor, "0,0,0/0,2,4/64,32,0", "0,0,0/0,2,32/64,32,0", left, down, "64 0.00 0", "[0 32 64]"},
		{coach.Chain, "0,0,0/0,32,0/64,4,8", "0,0,0/0,32,0/4,64,8", right, left, "32 0.00 0", "[32 64]"},
		{coach.Merge, "0,0,0/0,2,0/16,16,4", "0,0,0/0,2,0/16,8,4", up, left, "32 0.00 0", "[16 16]"},
		{coach.Pair, "0,0,0/0,16,0/16,4,8", "0,0,0/0,32,0/16,4,8", right, left, "32 0.00 0", "[16 16]"},
		{coach.Trap, "0,0,0/0,32,0/2,64,16", "0,0,0/0,4,0/2,64,16", left, right, "2 0.00 0", "[2]"},
		{coach.Middle, "0,0,0/32,2,0/64,4,8", "0,0,0/8,2,0/64,4,8", right, up, "32 0.00 0", "[32]"},
		{coach.Room, "2,2,0/8,16,4/64,32,8", "2,4,0/8,16,4/64,32,8", up, right, "0 0.00 1", "[0]"},
		{coach.Wedge, "0,0,32/0,0,0/16,8,0", "0,0,4/0,0,0/16,8,0", down, left, "8 0.00 0", "[8]"},
		{coach.Path, "0,8,0/8,16,128/32,4,2", "0,2,0/8,16,128/32,4,2", right, left, "64 0.00 0", "[8 8 16 32]"},
		{coach.Cramped, "0,0,0/0,2,0/2,4,8", "0,0,0/0,16,0/2,4,8", right, left, "0 0.00 1", "[]"},
		{coach.Stall, "0,0,0/0,8,0/8,32,64", "0,0,0/0,16,0/8,32,64", right, left, "0 0.00 0", "[]"},
	} {
		find := func(board core.Board) (coach.Reason, bool) {
			reasons := coach.Reasons(board, fourChance, c.worse, c.better)
			if at := slices.IndexFunc(reasons, func(r coach.Reason) bool { return r.Code == c.code }); at >= 0 {
				return reasons[at], true
			}
			return coach.Reason{}, false
		}
		board, near := parse(t, c.holds), parse(t, c.near)
		reason, holds := find(board)
		slid, _ := board.Slide(c.worse, nil)
		says, marked := fmt.Sprintf("%v %.2f %d", reason.Tile, reason.Chance, reason.Count), tilesIn(slid, reason.Marks.Worse)
		if !holds || says != c.says || marked != c.marked {
			t.Errorf("%s on %v: holds %t, says %q and marks %s", c.code, board, holds, says, marked)
		}
		if _, holds := find(near); holds {
			t.Errorf("%s holds on %v", c.code, near)
		}
		for _, b := range []core.Board{board, near} {
			if legal := scripted.Legal(b); !slices.Contains(legal, c.worse) || !slices.Contains(legal, c.better) {
				t.Errorf("%s: the legal moves on %v are %v", c.code, b, legal)
			}
		}
	}
}

// What a sentence says of a tile must be seen in the cells that are marked for it.
func TestMarksShowWhatTheReasonSays(t *testing.T) {
	seen := map[coach.Code]bool{}
	for seed := range uint64(4) {
		game := scripted.Play(scripted.Slipping(scripted.Thinking(nil, 1), 0.1), square(3+int(seed%2)), seed, 300)
		for move := range game.Len() {
			board := game.StateAt(move).Board
			legal := scripted.Legal(board)
			for i := range len(legal) - 1 {
				for _, r := range coach.Reasons(board, fourChance, legal[i+1], legal[i]) {
					seen[r.Code] = true
					worse, _ := board.Slide(r.Worse, nil)
					better, _ := board.Slide(r.Better, nil)
					shows := func(b core.Board, cells []core.Cell) bool {
						return slices.ContainsFunc(cells, func(c core.Cell) bool { return b.At(c) == r.Tile })
					}
					wrong := false
					switch r.Code {
					case coach.Cornered: // the tile may merge as it goes
						wrong = !shows(board, r.Marks.Before) || r.Marks.Worse[0] == r.Marks.Before[0] || r.Marks.Better[0] != r.Marks.Before[0]
					case coach.Stray, coach.Anchor, coach.Chain:
						wrong = !shows(worse, r.Marks.Worse) || !shows(better, r.Marks.Better)
					case coach.Forced, coach.Trap, coach.Wedge, coach.Middle:
						wrong = !shows(worse, r.Marks.Worse)
					case coach.Merge:
						wrong = !shows(better, r.Marks.Better)
					case coach.Pair:
						wrong = tilesIn(worse, r.Marks.Worse) != tilesIn(better, r.Marks.Better)
					}
					if wrong {
						t.Errorf("on %v: %+v", board, r)
					}
				}
			}
		}
	}
	if len(seen) != 15 {
		t.Errorf("the games gave only %v", seen)
	}
}
