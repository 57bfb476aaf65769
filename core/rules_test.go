package core_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"twenty48/core"
)

// forRandomGames checks a game of random moves under each of many random rules.
func forRandomGames(t *testing.T, check func(game *core.Game, states []core.State)) {
	t.Helper()
	random := rand.New(rand.NewPCG(20, 48))
	for range 300 {
		rules := core.Classic(core.Size{Rows: 2 + random.IntN(7), Cols: 2 + random.IntN(7)})
		rules.Walls = random.IntN(2) * random.IntN(rules.MaxWalls()+1)
		rules = rules.WithMerge(core.Merges()[random.IntN(len(core.Merges()))])
		if random.IntN(2) == 0 {
			rules = rules.WithDeal(randomDeal(random))
		}
		rules.MoveLimit, rules.TimeLimitMillis = random.IntN(2)*random.IntN(60), random.Int64N(2)*60_000
		if random.IntN(4) == 0 {
			rules.Race, rules.Target = true, min(rules.Target, rules.MinTarget()+2)
		}
		game := newGame(t, core.Record{Rules: rules, Seed: random.Uint64()})
		states := []core.State{game.State()}
		for !game.Over() && game.Len() < 80 {
			if game.Move(core.Directions()[random.IntN(4)], nil).Moved {
				states = append(states, game.State())
			}
		}
		if game.Len() == 0 {
			t.Fatalf("%+v: the first board, %v, has no move", rules, game.State().Board)
		}
		check(game, states)
	}
}

// randomDeal shares ten tenths among some of the smallest tiles.
func randomDeal(random *rand.Rand) core.Deal {
	deal := core.Deal{Dealer: core.Dealers()[random.IntN(len(core.Dealers()))]}
	var tenths [core.NewTileRanks]float64
	ranks := 1 + random.IntN(core.NewTileRanks)
	for range 10 {
		tenths[random.IntN(ranks)]++
	}
	for i, count := range tenths {
		deal.Chances[i] = count / 10
	}
	return deal
}

func sumOfTiles(b core.Board) (sum int64) {
	for _, tile := range b.All() {
		sum += max(0, tile.Value())
	}
	return sum
}

func TestEveryRuleKeepsTheSumAndScoresWhatItMerges(t *testing.T) {
	forRandomGames(t, func(_ *core.Game, states []core.State) {
		for _, state := range states {
			for _, d := range core.Directions() {
				var steps []core.Step
				var merged int64
				after, gained := state.Board.Slide(d, &steps)
				for _, step := range steps {
					if step.Merged {
						merged += step.Tile.Value()
					}
				}
				if sumOfTiles(after) != sumOfTiles(state.Board) || gained != merged {
					t.Fatalf("%v %v gives %v and %d points", state.Board, d, after, gained)
				}
			}
		}
	})
}

// mirrored returns the board with left and right swapped, and transposed with rows and columns.
func mirrored(b core.Board) core.Board {
	result := b
	for cell, tile := range b.All() {
		result = result.With(core.Cell{Row: cell.Row, Col: b.Size().Cols - 1 - cell.Col}, tile)
	}
	return result
}

func transposed(b core.Board) core.Board {
	result, _ := core.NewBoard(core.Size{Rows: b.Size().Cols, Cols: b.Size().Rows})
	for cell, tile := range b.All() {
		result = result.With(core.Cell{Row: cell.Col, Col: cell.Row}, tile)
	}
	return result
}

func TestEveryRuleIsTheSameInAllDirections(t *testing.T) {
	slid := func(b core.Board, d core.Direction) core.Board {
		after, _ := b.Slide(d, nil)
		return after
	}
	forRandomGames(t, func(_ *core.Game, states []core.State) {
		for _, state := range states {
			b, left := state.Board, slid(state.Board, core.Left)
			if slid(mirrored(b), core.Right) != mirrored(left) || slid(transposed(b), core.Up) != transposed(left) ||
				slid(transposed(mirrored(b)), core.Down) != transposed(mirrored(left)) {
				t.Fatalf("%v slides differently when it is turned", b)
			}
		}
	})
}

func TestWallsNeverMove(t *testing.T) {
	forRandomGames(t, func(game *core.Game, states []core.State) {
		for _, state := range states {
			for cell, tile := range state.Board.All() {
				if (tile == core.Wall) != (states[0].Board.At(cell) == core.Wall) || state.Board.Walls() != game.Rules().Walls {
					t.Fatalf("%+v: %v became %v", game.Rules(), states[0].Board, state.Board)
				}
			}
		}
	})
}

func TestUndoAndRedoUnderEveryRule(t *testing.T) {
	forRandomGames(t, func(game *core.Game, states []core.State) {
		game.Notes.PlayedMillis = game.Rules().TimeLimitMillis // a game whose time is up can still be watched
		for n := game.Len() - 1; n >= 0; n-- {
			game.Seek(n)
			undone := game.State()
			game.Move(game.Record().Moves[n], nil)
			if undone != states[n] || game.State() != states[n+1] || game.Notes.Assisted {
				t.Fatalf("%+v: move %d is not taken back and made again", game.Rules(), n+1)
			}
		}
	})
}

func isOfFirstRelease(r core.Rules) bool {
	return r.Merge() == core.Doubles && r == core.Rules{Size: r.Size, StartTiles: r.StartTiles, FourChance: r.FourChance, Target: r.Target}
}

func TestEveryRuleSurvivesItsText(t *testing.T) {
	forRandomGames(t, func(game *core.Game, states []core.State) {
		dealt, setUp := game.Record(), game.Record()
		setUp.Start = states[0].Board
		for _, record := range []core.Record{dealt, setUp} {
			var read core.Record
			text, err := record.MarshalText()
			if err := errors.Join(err, read.UnmarshalText(text)); err != nil || !reflect.DeepEqual(read, record) || newGame(t, read).State() != game.State() {
				t.Fatalf("%+v came back as %+v: %v", record, read, err)
			}
			first, third := strings.HasPrefix(string(text), "twenty48.1."), strings.HasPrefix(string(text), "twenty48.3.")
			if first != isOfFirstRelease(record.Rules) || third == record.Rules.Deal().IsPlain() {
				t.Fatalf("%+v is written as %.11s", record.Rules, text)
			}
		}
		var rules core.Rules
		text, _ := game.Rules().MarshalText()
		// The first release tells by their number of fields which rules it cannot read.
		if hasFour := strings.Count(string(text), "/") == 3; hasFour != isOfFirstRelease(game.Rules()) {
			t.Fatalf("%+v are written as %s", game.Rules(), text)
		}
		board, err := game.Rules().Merge().ParseBoard(game.State().Board.String())
		if err := errors.Join(err, rules.UnmarshalText(text)); err != nil || rules != game.Rules() || board != game.State().Board {
			t.Fatalf("%s and %v came back as %+v and %v: %v", text, game.State().Board, rules, board, err)
		}
	})
}

func TestSlideUnderOtherRules(t *testing.T) {
	for _, c := range []struct {
		merge         core.Merge
		before, after string
		gained        int64
	}{
		{core.Fibonacci, "1,1,1,2/2,2,5,3", "2,3,0,0/2,2,8,0", 13},
		{core.Fibonacci, "1,2,3,0/1,3,8,987", "3,3,0,0/1,3,8,987", 3},
		{core.Doubles, "2,#,0,2/#,0,4,4", "2,#,2,0/#,8,0,0", 8},
		{core.Fibonacci, "0,1,#,2/0,#,#,3", "1,0,#,2/0,#,#,3", 0},
	} {
		before, err := c.merge.ParseBoard(c.before)
		if after, gained := before.Slide(core.Left, nil); err != nil || after.String() != c.after || gained != c.gained {
			t.Errorf("%s gives %v and %d points: %v", c.before, after, gained, err)
		}
	}
	if target := classic(4).WithMerge(core.Fibonacci).Target; target.Value() != 2584 {
		t.Errorf("the target is %v", target)
	}
}

func TestLimitsEndAGame(t *testing.T) {
	moves, timed, race := classic(4), classic(4), classic(4)
	moves.MoveLimit, timed.TimeLimitMillis = 5, 1000
	race.Race, race.Target = true, 4
	for _, rules := range []core.Rules{moves, timed, race} {
		game := newGame(t, core.Record{Rules: rules, Seed: 1})
		for i := 0; !game.Over(); i++ {
			game.Move(core.Directions()[i%4], nil)
			game.Notes.PlayedMillis += 100
		}
		end := game.State()
		for _, d := range core.Directions() {
			game.Move(d, nil)
		}
		if game.State() != end || end.Board.Stuck() || game.Won() != rules.Race || game.TimeIsUp() != (rules == timed) {
			t.Errorf("%+v ends at %+v, and goes on to %+v", rules, end, game.State())
		}
		longer := playTo(newGame(t, core.Record{Rules: classic(4), Seed: 1}), 60).Record()
		longer.Rules = rules
		if _, err := core.NewGame(longer); (err == nil) != (rules == timed) {
			t.Errorf("%+v with 60 moves: %v", rules, err)
		}
	}
}

func TestRulesAndBoardsThatDoNotFitAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"4x4/2/0.1/2048/walls=9":         "0 to 8 walls",
		"2x2/3/0.1/8/walls=1":            "1 to 2 tiles",
		"4x4/2/0.1/2048/merge=fibonacci": "write 0, 1, 2, 3, 5, 8 and so on",
		"4x4/2/0.1/2048/merge=primes":    "doubles, fibonacci",
		"4x4/2/0.1/2048/moves=-1":        "limit on moves",
		"4x4/2/0.1/2048/millis=86400001": "24 hours",
		"4x4/2/0.1/2048/gravity=1":       "not a set of rules",
		"4x4/2/0.1/2048/dealer=kind":     "random, hostile",
		"4x4/2/0.1/2048/new-tiles=8:1":   "add up to 1.1, not 1",
		"4x4/2/0/16/new-tiles=16:1":      "from 32 to",
	} {
		if err := new(core.Rules).UnmarshalText([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
	for want, record := range map[string]core.Record{
		"1 walls":            {Rules: classic(2), Start: board(t, "2,#/0,0")},
		"another merge rule": {Rules: classic(2).WithMerge(core.Fibonacci), Start: board(t, "2,0/0,0")},
		"dealer is unknown":  {Rules: classic(2).WithDeal(core.Deal{Dealer: 200})},
		"newer version":      {Rules: classic(2).WithMerge(3)},
	} {
		if _, err := core.NewGame(record); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// The sample also holds where a seed puts its walls.
func TestSampleOfTheSecondVersionOpens(t *testing.T) {
	const sample = "twenty48.2.BAQCUQAAP7mZmZmZmZoAAAAAAAAAAAAAAAAAAAAHAAAAAAAAAAAAuWAAAAAAHgNkoP4KAY2NjY2NjY0NjqmAcw"
	var record core.Record
	if err := record.UnmarshalText([]byte(sample)); err != nil {
		t.Fatal(err)
	}
	rules, _ := record.Rules.MarshalText()
	written, _ := record.MarshalText()
	end := newGame(t, record).State()
	if string(rules) != "4x4/2/0.1/2584/merge=fibonacci/walls=3/moves=100/millis=180000/race" || string(written) != sample ||
		end.Board.String() != "0,#,1,0/0,1,13,#/0,2,13,3/#,0,0,2" || end.Score != 103 || record.PlayedMillis != 12345 {
		t.Errorf("got %s, which ends at %+v and is written as %s", rules, end, written)
	}
}
