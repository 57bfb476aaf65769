package leaderboard_test

import (
	"testing"

	"twenty48/core"
	"twenty48/internal/leaderboard"
)

func TestLettersAreNotCutWithinAPowerUp(t *testing.T) {
	for n, want := range []string{"", "l", "ls0031", "ls0031", "ls0031", "ls0031", "ls0031", "ls0031z", "ls0031z"} {
		if head, rest := leaderboard.CutLetters("ls0031z", n); head != want || head+rest != "ls0031z" {
			t.Errorf("at %d: got %q and %q", n, head, rest)
		}
	}
}

func TestARemovalComesBackFromItsLetters(t *testing.T) {
	start, _ := core.ParseBoard("256,256,0/8,0,8/8,0,0")
	rules := core.RulesFor(start)
	rules.PowerUps = true
	game, err := core.NewGame(core.Record{Rules: rules, Start: start})
	if err != nil {
		t.Fatal(err)
	}
	want := core.Use{Power: core.Remove, Tile: 4, At: 1}
	if err := leaderboard.Play(game, "l"+leaderboard.FormatUse(want)); err != nil || game.Record().Uses[0] != want {
		t.Errorf("got %+v, %v", game.Record().Uses, err)
	}
}
