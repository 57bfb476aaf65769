package core_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"twenty48/core"
)

func TestEachMoveAddsOneTileThatTheDealAllows(t *testing.T) {
	forRandomGames(t, func(game *core.Game, states []core.State) {
		deal := game.Rules().Deal()
		for n, d := range game.Record().Moves {
			game.Seek(n)
			slid, _ := states[n].Board.Slide(d, nil)
			spawn := game.Move(d, nil).Spawn
			if sumOfTiles(states[n+1].Board) != sumOfTiles(states[n].Board)+spawn.Tile.Value() ||
				deal.Chances[spawn.Tile.Rank()-1] == 0 || !slices.Contains(deal.Dealer.Cells(slid, spawn.Tile, nil), spawn.Cell) {
				t.Fatalf("%+v: %v is dealt %+v", deal, slid, spawn)
			}
		}
	})
}

func TestNewTilesComeByTheirChances(t *testing.T) {
	const games = 20_000
	deal := core.Deal{Chances: [...]float64{0.5, 0, 0.3, 0.15, 0, 0.05}}
	rules := classic(4).WithDeal(deal)
	rules.StartTiles = 1
	var counts [core.NewTileRanks]float64
	for seed := range uint64(games) {
		counts[newGame(t, core.Record{Rules: rules, Seed: seed}).State().Board.Top().Rank()-1]++
	}
	for i, chance := range deal.Chances {
		if math.Abs(counts[i]-games*chance) > 4*math.Sqrt(games*chance*(1-chance)) {
			t.Errorf("the tile of rank %d came %v times in %d, at a chance of %v", i+1, counts[i], games, chance)
		}
	}
}

func TestHostileDealerHalvesTheScoreOfACornerPlayer(t *testing.T) {
	total := func(dealer core.Dealer) (sum int64) {
		rules := classic(4)
		rules.Dealer = dealer
		for seed := range uint64(100) {
			game := newGame(t, core.Record{Rules: rules, Seed: seed})
			for !game.Over() {
				_ = slices.ContainsFunc([]core.Direction{core.Left, core.Down, core.Right, core.Up}, func(d core.Direction) bool { return game.Move(d, nil).Moved })
			}
			sum += game.State().Score
		}
		return sum
	}
	if random, hostile := total(core.Random), total(core.Hostile); 2*hostile > random {
		t.Errorf("%d points at random, and %d against the hostile dealer", random, hostile)
	}
}

func TestNewTilesAreReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string][core.NewTileRanks]float64{
		"2:0.8,4:0.15,8:0.05":     {0.8, 0.15, 0.05},
		"16: .1, 4 : 0.7, 8:0.20": {0, 0.7, 0.2, 0.1},
		"64:1":                    {5: 1},
	} {
		chances, err := core.Doubles.ParseNewTiles(text)
		rules := classic(2).WithDeal(core.Deal{Chances: chances})
		if err := errors.Join(err, rules.Check()); err != nil || rules.Deal().Chances != want {
			t.Errorf("%q gives %v: %v", text, rules.Deal().Chances, err)
		}
	}
	for text, want := range map[string]string{
		"":             "such as 2:0.8,4:0.15,8:0.05",
		"2,4":          `"2" is not a tile with its chance`,
		"2:0.8,4:0.1":  "add up to 0.9, not 1",
		"2:0.5,2:0.5":  "2 is listed twice",
		"3:1":          "3 is not a tile",
		"0:1":          "from 2 to 64, not 0",
		"128:1":        "from 2 to 64, not 128",
		"2:-0.5,4:1.5": "from 0 to 1, not -0.5",
		"2:NaN":        "from 0 to 1, not NaN",
	} {
		if _, err := core.Doubles.ParseNewTiles(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

// The sample also holds which tiles a seed deals, and where the hostile dealer puts them.
func TestSampleOfTheThirdVersionOpens(t *testing.T) {
	const sample = "twenty48.3.BAUCCwAAP8MzMzMzMzMAAAAAAAAAAAAAAAAAAAAHAAAAAAAAAAAAAAAAAAA2AQAAAAMBP7mZmZmZmZoAAAAAAAAAAAAAAAAAAAAAP6mZmZmZmZrk5OTk5OTk5OTk5OTkBLsNPQc"
	var record core.Record
	if err := record.UnmarshalText([]byte(sample)); err != nil {
		t.Fatal(err)
	}
	rules, _ := record.Rules.MarshalText()
	written, _ := record.MarshalText()
	end := newGame(t, record).State()
	if string(rules) != "4x5/2/0.15/2048/walls=1/new-tiles=2:0.7,4:0.15,8:0.1,64:0.05/dealer=hostile" || string(written) != sample ||
		end.Board.String() != "2,64,#,2,32/8,32,4,16,2/2,4,64,2,8/16,2,8,4,16" || end.Score != 332 {
		t.Errorf("got %s, which ends at %+v and is written as %s", rules, end, written)
	}
}
