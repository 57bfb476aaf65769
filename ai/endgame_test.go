package ai

import (
	"testing"

	"twenty48/ai/shipped"
	"twenty48/core"
)

func TestOnlyLargeTilesInACornerAreInTheEndgame(t *testing.T) {
	classic := core.Classic(core.Size{Rows: 4, Cols: 4}).Deal()
	for text, want := range map[string]bool{
		"4096,1024,512,2/8,4,2,0/0,0,0,0/0,0,0,0":         true,
		"0,0,0,0/0,0,0,2/0,0,512,1024/0,0,2048,65536":     true,
		"2048,1024,512,2/8,4,2,0/0,0,0,0/0,0,0,0":         false,
		"4096,1024,256,2/8,4,2,0/0,0,0,0/0,0,0,0":         false,
		"8192,4096,1024,512/8,4,2,0/0,0,0,0/0,0,0,0":      false,
		"4096,1024,512,2,0/8,4,2,0,0/0,0,0,0,0/0,0,0,0,0": false,
	} {
		if board := parse(t, text); InEndgame(board, classic) != want || InEndgame(board, core.Rules{FourChance: 0.5}.Deal()) {
			t.Errorf("%s: want %t", text, want)
		}
	}
}

func TestShippedEndgame(t *testing.T) {
	model := shippedModel(t)
	whole, err := model.WithEndgame(shipped.Endgame(), nil)
	if err != nil || len(shipped.Endgame()) > 4e6 {
		t.Fatalf("it has %d bytes (%v)", len(shipped.Endgame()), err)
	}
	plain, player := NewPlayer(Options{Model: model}), NewPlayer(Options{Model: whole})
	from := func(text string, seed uint64) core.Record {
		board := parse(t, text)
		return core.Record{Rules: core.RulesFor(board), Origin: core.Position, Start: board, Seed: seed}
	}

	t.Run("makes 32768 from a block in any order", func(t *testing.T) {
		const games = 20
		for _, block := range []string{"16384,2048,1024,2/8192,4096,512,4/2,4,8,0/0,2,0,0", "0,0,4,2/2,8,512,4096/0,4,1024,8192/0,2,2048,16384"} {
			won := 0
			for seed := range uint64(games) {
				if play(t, player, from(block, seed), 3, 300).State().Board.Top().Value() == 32768 {
					won++
				}
			}
			if won < games*6/10 { // the model alone wins a quarter
				t.Errorf("%s: %d of %d games", block, won, games)
			}
		}
	})

	t.Run("changes nothing below 4096", func(t *testing.T) {
		game := play(t, plain, from("2048,1024,512,2/8,4,2,0/2,0,0,0/0,0,0,0", 1), 1, 100)
		for move := range game.Len() {
			board, limit := game.StateAt(move).Board, Limit{Work: 100}
			if got, want := player.Advise(t.Context(), board, 0.1, limit), plain.Advise(t.Context(), board, 0.1, limit); got != want {
				t.Fatalf("%v: got %v, want %v", board, got, want)
			}
		}
	})

	t.Run("calls neither a line along the edge nor a block a mistake", func(t *testing.T) {
		for start, strong := range map[string]*Player{
			"8192,4096,2048,2/8,4,2,0/2,0,0,0/0,0,0,0":      plain,
			"8192,4096,2048,2/1024,512,8,4/2,4,2,0/0,2,0,0": player,
		} {
			game := play(t, strong, from(start, 1), 4, 260)
			for move, played := range game.Record().Moves {
				board := game.StateAt(move).Board
				if verdict := player.Advise(t.Context(), board, 0.1, Limit{Work: 500}).Judge(played); verdict.Grade >= Mistake {
					t.Errorf("%v: %v is a %v", board, played, verdict.Grade)
				}
			}
		}
	})
}
