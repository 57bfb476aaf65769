package core_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"twenty48/core"
)

func classic(side int) core.Rules { return core.Classic(core.Size{Rows: side, Cols: side}) }

func newGame(t testing.TB, record core.Record) *core.Game {
	t.Helper()
	game, err := core.NewGame(record)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// playTo cycles through the directions until the game has n moves or is over.
func playTo(game *core.Game, n int) *core.Game {
	cycle := [4]core.Direction{core.Left, core.Down, core.Right, core.Up}
	for i := 0; game.State().Moves < n; i++ {
		if !game.Move(cycle[i%4], nil).Moved && game.Over() {
			break
		}
	}
	return game
}

// If this fails, stored games no longer open. Do not change the values.
func TestChanceIsGolden(t *testing.T) {
	game := newGame(t, core.Record{Rules: classic(4), Seed: 7})
	if got, want := game.State().Board.String(), "0,0,0,0/2,0,0,0/2,0,0,0/0,0,0,0"; got != want {
		t.Errorf("start: got %s, want %s", got, want)
	}
	if got, want := playTo(game, 100).State().Board.String(), "0,0,0,4/0,0,8,2/8,64,32,64/2,32,8,4"; got != want {
		t.Errorf("move 100: got %s, want %s", got, want)
	}
}

func TestNewTilesAreUniformWithATenthOfFours(t *testing.T) {
	const games = 50_000
	start := board(t, "0,0,8/0,0,0")
	cells, fours := map[core.Cell]int{}, 0
	for seed := range uint64(games) {
		spawn := newGame(t, core.Record{Rules: core.Classic(start.Size()), Seed: seed, Start: start}).Move(core.Left, nil).Spawn
		cells[spawn.Cell]++
		fours += int(spawn.Tile) - 1
	}
	near := func(count int, share float64) bool {
		return math.Abs(float64(count)-games*share) < 4*math.Sqrt(games*share*(1-share))
	}
	if len(cells) != 5 || cells[core.Cell{}] != 0 || !near(fours, 0.1) {
		t.Errorf("%d fours, in %v", fours, cells)
	}
	for cell, count := range cells {
		if !near(count, 0.2) {
			t.Errorf("%v got %d of %d", cell, count, games)
		}
	}
}

func TestOwnRulesDealAsTheySay(t *testing.T) {
	rules := core.Rules{Size: core.Size{Rows: 3, Cols: 4}, StartTiles: 11, FourChance: 1, Target: 6}
	if sum, _ := worth(newGame(t, core.Record{Rules: rules}).State().Board); sum != 44 {
		t.Errorf("the tiles sum to %d, want eleven 4s", sum)
	}
}

func TestClassicTargets(t *testing.T) {
	for text, want := range map[string]int64{"2": 8, "2x4": 128, "3": 256, "3X4": 2048, "8 x 8": 2048} {
		size, err := core.ParseSize(text)
		if rules := core.Classic(size); err != nil || rules.Check() != nil || rules.Target.Value() != want {
			t.Errorf("%q: %+v, %v", text, rules, err)
		}
	}
}

func TestBlockedMoveChangesNothing(t *testing.T) {
	game := newGame(t, core.Record{Rules: classic(2), Start: board(t, "2,0/4,0")})
	before := game.State()
	if outcome := game.Move(core.Left, nil); outcome.Moved || game.State() != before || game.Len() != 0 {
		t.Errorf("got %+v and %+v", outcome, game.State())
	}
}

func TestWinningOnTheLastMoveIsWonAndOver(t *testing.T) {
	game := newGame(t, core.Record{Rules: classic(4), Start: board(t, "1024,1024,8,16/16,32,64,128/8,16,32,64/16,32,64,128")})
	game.Move(core.Left, nil)
	if !game.Won() || !game.Over() {
		t.Errorf("won %t, over %t on %v", game.Won(), game.Over(), game.State().Board)
	}
}

func TestSeekFindsEveryPosition(t *testing.T) {
	game := newGame(t, core.Record{Rules: classic(5), Seed: 3})
	states := []core.State{game.State()}
	for n := 1; n <= 200; n++ {
		states = append(states, playTo(game, n).State())
	}
	for n, want := range slices.Backward(states) {
		game.Seek(n)
		if game.State() != want || newGame(t, game.Record()).State() != want {
			t.Fatalf("move %d differs", n)
		}
	}
}

func TestOnlyAnotherMoveAfterUndoIsAssisted(t *testing.T) {
	game := playTo(newGame(t, core.Record{Rules: classic(6), Seed: 1}), 100)
	end, record := game.State(), game.Record()
	kept := slices.Clone(record.Moves)
	game.Seek(99)
	game.Move(record.Moves[99], nil)
	if game.State() != end || game.Notes.Assisted {
		t.Fatal("the same move after undo is not a plain redo")
	}

	game.Seek(40)
	if !game.Move(record.Moves[40]^1, nil).Moved {
		t.Fatal("the test needs a legal move here")
	}
	if !game.Notes.Assisted || game.Notes.UnassistedScore != end.Score || game.Len() != 41 {
		t.Errorf("got %+v with %d moves", game.Notes, game.Len())
	}
	playTo(game, 100)
	if game.StateAt(70) != newGame(t, game.Record()).StateAt(70) {
		t.Error("a checkpoint of the dropped moves survived")
	}
	if !reflect.DeepEqual(record.Moves, kept) {
		t.Error("a record that was handed out changed")
	}
}

func TestGameEndsAtTheMoveLimit(t *testing.T) {
	game := playTo(newGame(t, core.Record{Rules: classic(8)}), core.MaxMoves+1)
	if state := game.State(); state.Moves != core.MaxMoves || state.Board.Stuck() || !game.Over() {
		t.Errorf("stopped at move %d, over %t", state.Moves, game.Over())
	}
}

func TestNewGameNamesTheFault(t *testing.T) {
	start, right := board(t, "2,0/0,0"), []core.Direction{core.Right}
	for want, record := range map[string]core.Record{
		"move 1: left moves nothing": {Rules: classic(2), Start: start, Moves: []core.Direction{core.Left}},
		"lands on another":           {Rules: classic(2), Start: start, Moves: right, Spawns: []core.Spawn{{Cell: core.Cell{Col: 1}, Tile: 1}}},
		"off the board":              {Rules: classic(2), Start: start, Moves: right, Spawns: []core.Spawn{{Cell: core.Cell{Col: 2}, Tile: 1}}},
		"not 2 or 4":                 {Rules: classic(2), Start: start, Moves: right, Spawns: []core.Spawn{{Tile: 3}}},
		"rules are for 4x4":          {Rules: classic(4), Start: start},
		"more moves undone":          {Rules: classic(4), Undone: 1},
		"unassisted score":           {Rules: classic(4), Notes: core.Notes{UnassistedScore: 1 << 53}},
		"each side is 2 to 8":        {Rules: classic(9)},
		"from 0 to 1, not NaN":       {Rules: core.Rules{Size: start.Size(), StartTiles: 1, FourChance: math.NaN()}},
		"from 8 to 16, not 32":       {Rules: core.Rules{Size: start.Size(), StartTiles: 1, Target: 5}},
	} {
		if _, err := core.NewGame(record); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func BenchmarkMove4x4(b *testing.B) {
	moves := 0
	for seed := uint64(0); b.Loop(); seed++ {
		moves += playTo(newGame(b, core.Record{Rules: classic(4), Seed: seed}), core.MaxMoves).Len()
	}
	b.ReportMetric(float64(moves)/b.Elapsed().Seconds(), "moves/s")
}
