package coach_test

import (
	"slices"
	"testing"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/coach/scripted"
)

func TestUnderOtherRulesOnlyRiskMergesAndRoomAreReasons(t *testing.T) {
	walls := core.Classic(core.Size{Rows: 4, Cols: 4})
	walls.Walls = 2
	allowed, seen := []coach.Code{coach.Risk, coach.Merge, coach.Room, coach.Other}, map[coach.Code]bool{}
	for _, rules := range []core.Rules{walls, core.Classic(walls.Size).WithMerge(core.Fibonacci)} {
		for seed := range uint64(3) {
			game := scripted.Play(scripted.Random, rules, seed, 500)
			for n, worse := range game.Record().Moves {
				board := game.StateAt(n).Board
				for _, better := range scripted.Legal(board) {
					after, _ := board.Slide(better, nil)
					reason := coach.Compare(board, rules.Deal(), worse, better)
					seen[reason.Code] = true
					if !slices.Contains(allowed, reason.Code) || reason.Code == coach.Merge && reason.Moved && after.At(reason.Marks.Better[0]) != reason.Tile {
						t.Fatalf("on %v: %+v", board, reason)
					}
				}
			}
		}
	}
	if len(seen) != len(allowed) {
		t.Errorf("only %v came up", seen)
	}
}

func TestRiskCountsTheRulesOwnNewTiles(t *testing.T) {
	// After left, a new 1 joins nothing, and a new 2 joins the 3.
	board, err := core.Fibonacci.ParseBoard("0,3/21,8")
	if err != nil {
		t.Fatal(err)
	}
	if reason := coach.Compare(board, core.Rules{FourChance: 0.25}.Deal(), core.Left, core.Up); reason.Code == coach.Risk {
		t.Errorf("left is said to be riskier than up, which always loses: %+v", reason)
	}
	if reason := coach.Compare(board, core.Rules{FourChance: 0.25}.Deal(), core.Up, core.Left); reason.Code != coach.Risk || reason.Chance != 1 || reason.BetterChance != 0.75 {
		t.Errorf("got %+v", reason)
	}
}

func TestRiskCountsLargerNewTiles(t *testing.T) {
	// After left only a new 8 joins anything, and up leaves no move.
	board := parse(t, "0,8/64,32")
	deal := core.Deal{Chances: [...]float64{0.5, 0.25, 0.25, 0, 0, 0}}
	if reason := coach.Compare(board, deal, core.Up, core.Left); reason.Code != coach.Risk || reason.Chance != 1 || reason.BetterChance != 0.75 {
		t.Errorf("got %+v", reason)
	}
}

// Luck is a share of games under the same rules, so a hostile dealer is no bad luck, and
// tiles that the rules deal are no surprise.
func TestLuckIsEvenUnderAnyDeal(t *testing.T) {
	const games = 60
	player := ai.NewPlayer(ai.Options{})
	for _, deal := range []core.Deal{
		{Chances: [...]float64{0.9, 0.1, 0, 0, 0, 0}, Dealer: core.Hostile},
		{Chances: [...]float64{0.5, 0.2, 0.2, 0.1, 0, 0}},
	} {
		var lucky, unlucky int
		for seed := range uint64(games) {
			game := scripted.Play(scripted.Masher, square(3).WithDeal(deal), seed, core.MaxMoves)
			luck := reviewWith(game, func(board core.Board, _ ai.Limit) ai.Advice {
				return player.AdviseUnder(t.Context(), board, deal, ai.Limit{Depth: 1})
			}).Luck()
			if luck > 0.5 {
				lucky++
			} else if luck < 0.5 {
				unlucky++
			}
		}
		if min(lucky, unlucky) < games/4 {
			t.Errorf("%v: %d of %d games are lucky, and %d unlucky", deal, lucky, games, unlucky)
		}
	}
}
