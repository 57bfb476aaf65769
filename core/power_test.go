package core_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"twenty48/core"
)

func powerGame(t testing.TB, text string) *core.Game {
	start := board(t, text)
	rules := core.RulesFor(start)
	rules.PowerUps = true
	return newGame(t, core.Record{Rules: rules, Origin: core.Position, Start: start})
}

func swap(row, col, otherRow, otherCol int) core.Use {
	return core.Use{Power: core.Swap, Cells: [2]core.Cell{{Row: row, Col: col}, {Row: otherRow, Col: otherCol}}}
}

func removal(tile core.Tile) core.Use { return core.Use{Power: core.Remove, Tile: tile} }

func undo() core.Use { return core.Use{Power: core.Undo} }

func mustUse(t testing.TB, game *core.Game, uses ...core.Use) {
	t.Helper()
	for _, use := range uses {
		if err := game.Use(use); err != nil {
			t.Fatalf("%+v: %v", use, err)
		}
	}
}

func TestMakingATileEarnsAUseUpToTwo(t *testing.T) {
	for text, want := range map[string]core.Powers{
		"32,32,0,0/0,0,0,0":           {0, 1, 0},
		"0,128,256,512/0,0,0,0":       {0, 1, 0},
		"64,64,0,0/0,0,0,0":           {1, 1, 0},
		"64,64,64,64/64,64,0,0":       {2, 1, 0},
		"128,128,128,128/0,0,0,0":     {0, 2, 0},
		"256,256,0,0/0,0,0,0":         {0, 1, 1},
		"512,512,0,0/0,0,0,0":         {0, 1, 0},
		"64,64,128,128/256,256,64,32": {1, 2, 1},
	} {
		record := powerGame(t, text).Record()
		record.Uses = []core.Use{undo(), undo()}
		game := newGame(t, record)
		if game.Move(core.Left, nil); game.State().Powers != want {
			t.Errorf("%s: got %v, want %v", text, game.State().Powers, want)
		}
	}
}

func TestAUseThatCannotBeMadeSaysWhyAndChangesNothing(t *testing.T) {
	earned := powerGame(t, "256,256,#/2,2,0/0,0,0")
	earned.Move(core.Left, nil)
	limited := earned.Record()
	limited.Rules.MoveLimit = 1
	for _, c := range []struct {
		game *core.Game
		use  core.Use
		want string
	}{
		{newGame(t, core.Record{Rules: classic(4)}), undo(), "no power-ups"},
		{powerGame(t, "2,4/2,0"), undo(), "nothing to undo"},
		{powerGame(t, "2,4/2,0"), removal(1), "no use"},
		{powerGame(t, "2,4/2,0"), swap(0, 0, 1, 0), "different numbers"},
		{powerGame(t, "2,4/2,0"), swap(0, 0, 1, 1), "two tiles"},
		{powerGame(t, "2,4/2,0"), swap(0, 0, 0, 2), "off the board"},
		{powerGame(t, "2,4/2,0"), swap(0, -1, 0, 1), "off the board"},
		{powerGame(t, "2,4/2,0"), core.Use{Power: 3}, "unknown"},
		{earned, swap(0, 0, 0, 2), "two tiles"},
		{earned, removal(5), "no tile 32"},
		{earned, removal(0), "no tile 0"},
		{earned, removal(core.Wall), "no tile #"},
		{newGame(t, limited), undo(), "ended"},
	} {
		state, record := c.game.State(), c.game.Record()
		if err := c.game.Use(c.use); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v on %v gives %v, not %q", c.use, state.Board, err, c.want)
		}
		if c.game.State() != state || !reflect.DeepEqual(c.game.Record(), record) {
			t.Errorf("%+v has changed the game", c.use)
		}
	}
}

func TestARemovalLeavesATile(t *testing.T) {
	record := powerGame(t, "256,256/256,256").Record()
	record.Moves, record.Spawns = []core.Direction{core.Left}, []core.Spawn{{Cell: core.Cell{Col: 1}, Tile: 1}}
	game := newGame(t, record)
	mustUse(t, game, removal(9))
	if game.CanUse(core.Remove) || game.Use(removal(1)) == nil || game.State().Board != board(t, "0,2/0,0") {
		t.Errorf("the last tile can be removed: %+v", game.State())
	}
}

func TestAStuckGameGoesOnWhileAPowerUpIsLeft(t *testing.T) {
	game := powerGame(t, "2,4/8,16")
	if game.Over() || game.CanMove() {
		t.Error("the game should wait for its swap")
	}
	mustUse(t, game, swap(0, 0, 0, 1), undo(), swap(0, 0, 1, 0), undo())
	if game.Over() {
		t.Error("the undo has not given the swap back")
	}
	if mustUse(t, game, swap(0, 0, 1, 1)); !game.Over() || game.Notes.Assisted {
		t.Errorf("over %v and assisted %v, with %v left", game.Over(), game.Notes.Assisted, game.State().Powers)
	}
}

func TestUndoTakesBackWhatAMoveEarned(t *testing.T) {
	game := powerGame(t, "128,128,0,0/0,0,0,0")
	for _, want := range []core.Powers{{1, 1, 0}, {0, 1, 0}} {
		game.Move(core.Left, nil)
		if mustUse(t, game, undo()); game.State().Powers != want {
			t.Errorf("got %v, want %v", game.State().Powers, want)
		}
	}
	if game.Move(core.Left, nil); game.CanUse(core.Undo) {
		t.Error("there is a third undo")
	}
}

// forRandomPowerGames plays at random under several rules, and calls check after each move
// or use. For a move, use is nil.
func forRandomPowerGames(t *testing.T, check func(game *core.Game, before core.State, use *core.Use)) {
	random, used := rand.New(rand.NewPCG(2, 8)), map[core.Power]int{}
	for seed := range uint64(24) {
		rules := classic(4 + int(seed%2))
		rules.Walls, rules.Dealer, rules.PowerUps = int(seed%3), core.Dealer(seed/4%2), true
		game := newGame(t, core.Record{Rules: rules.WithMerge(core.Merge(seed / 8 % 2)), Seed: seed})
		cell := func() core.Cell { return core.Cell{Row: random.IntN(4), Col: random.IntN(4)} }
		for !game.Over() && game.Len() < 500 {
			before := game.State()
			if game.CanMove() && random.IntN(12) > 0 {
				if game.Move(core.Direction(random.IntN(4)), nil).Moved {
					check(game, before, nil)
				}
				continue
			}
			use := []core.Use{undo(), {Power: core.Swap, Cells: [2]core.Cell{cell(), cell()}}, removal(before.Board.At(cell()))}[random.IntN(3)]
			if game.Use(use) == nil {
				used[use.Power]++
				check(game, before, &use)
			}
		}
	}
	if min(used[core.Undo], used[core.Swap], used[core.Remove]) < 3 {
		t.Errorf("the games used too few power-ups: %v", used)
	}
}

func TestOnlyARemovalChangesTheSumOfTheTiles(t *testing.T) {
	forRandomPowerGames(t, func(game *core.Game, before core.State, use *core.Use) {
		if use == nil || use.Power == core.Undo {
			return
		}
		want, after := before, game.State()
		want.Board = after.Board
		want.Powers[use.Power]--
		sum := sumOfTiles(before.Board)
		for _, tile := range before.Board.All() {
			if use.Power == core.Remove && tile == use.Tile {
				sum -= tile.Value()
			}
		}
		if after != want || after.Board == before.Board || sumOfTiles(after.Board) != sum || after.Board.Walls() != before.Board.Walls() {
			t.Fatalf("%+v has turned %+v into %+v", use, before, after)
		}
	})
}

func TestUndoRestoresAllButTheUndosThemselves(t *testing.T) {
	var earlier []core.State
	forRandomPowerGames(t, func(game *core.Game, before core.State, use *core.Use) {
		if use == nil || use.Power != core.Undo {
			earlier = append(earlier, before)
			return
		}
		want, after := earlier[len(earlier)-1], game.State()
		earlier = earlier[:len(earlier)-1]
		want.Powers[core.Undo] = after.Powers[core.Undo]
		if after != want || after.Powers[core.Undo] >= before.Powers[core.Undo] || game.Notes.Assisted || game.Len() != after.Moves {
			t.Fatalf("undo has turned %+v into %+v, not %+v", before, after, want)
		}
	})
}

func TestTheSameMoveAfterAnUndoBringsTheSameTile(t *testing.T) {
	game := powerGame(t, "2,0,0,0/0,0,0,0/0,4,0,0/0,0,0,0")
	first := game.Move(core.Right, nil)
	mustUse(t, game, undo())
	if again := game.Move(core.Right, nil); again != first {
		t.Errorf("got %+v, and then %+v", first, again)
	}
}

func TestAReplayKeepsEveryPowerUp(t *testing.T) {
	var handedOut, itsCopy core.Record
	forRandomPowerGames(t, func(game *core.Game, _ core.State, use *core.Use) {
		if use == nil && !game.Over() {
			return
		}
		if !slices.Equal(handedOut.Uses, itsCopy.Uses) || !slices.Equal(handedOut.Moves, itsCopy.Moves) {
			t.Fatal("later play has changed a record")
		}
		handedOut = game.Record()
		text, err := handedOut.MarshalText()
		if err != nil || itsCopy.UnmarshalText(text) != nil {
			t.Fatalf("%s cannot be read: %v", text, err)
		}
		again := newGame(t, itsCopy)
		again.Seek(game.Len() / 2)
		for _, d := range itsCopy.Moves[game.Len()/2:] {
			again.Move(d, nil)
		}
		if again.State() != game.State() || !reflect.DeepEqual(again.Record(), itsCopy) {
			t.Fatalf("%s gives %+v, not %+v", text, again.State(), game.State())
		}
	})
}

func TestAReplayWithAPowerUpTooManyIsRefused(t *testing.T) {
	record := powerGame(t, "2,4/8,0").Record()
	record.Uses = []core.Use{swap(0, 0, 0, 1), swap(0, 0, 1, 0)}
	if _, err := core.NewGame(record); err == nil || !strings.Contains(err.Error(), "before move 1: no use") {
		t.Errorf("got %v", err)
	}
	record.Uses, record.Rules.PowerUps = record.Uses[:1], false
	if _, err := core.NewGame(record); err == nil {
		t.Error("a classic game has a swap")
	}
}

// samplePowerReplay must open for good.
const samplePowerReplay = "twenty48.3.AwMCCAMIP7mZmZmZmZoAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAQDAAAAAAABCBIBAgMACAgAAQMAAAACAlxVZgQ"

func TestTheSampleWithPowerUpsOpens(t *testing.T) {
	game := powerGame(t, "256,256,0/2,8,0/0,0,4")
	game.Move(core.Down, nil)
	mustUse(t, game, undo(), swap(1, 0, 2, 2))
	game.Move(core.Left, nil)
	mustUse(t, game, removal(3))
	if text, err := game.Record().MarshalText(); string(text) != samplePowerReplay {
		t.Errorf("wrote %s, %v", text, err)
	}
	var record core.Record
	if err := record.UnmarshalText([]byte(samplePowerReplay)); err != nil || newGame(t, record).State() != game.State() {
		t.Errorf("read %+v, %v", record, err)
	}
}

func TestRulesWithPowerUpsComeBackFromTheirText(t *testing.T) {
	var rules core.Rules
	err := rules.UnmarshalText([]byte("4x4/2/0.1/2048/power"))
	if text, _ := rules.MarshalText(); err != nil || !rules.PowerUps || string(text) != "4x4/2/0.1/2048/power" {
		t.Errorf("got %s, %v", text, err)
	}
}
