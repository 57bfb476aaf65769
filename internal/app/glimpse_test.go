//go:build !js

package app

import (
	"testing"
	"time"

	"twenty48/core"
)

func TestAFinishedGameLeavesNoGlimpse(t *testing.T) {
	a := crowdedGame(t, time.Now)
	a.LayoutF(420, 600)
	if a.glimpse() == nil {
		t.Fatal("a game under way leaves no glimpse")
	}
	board, err := core.ParseBoard("32,128,16/64,8,8/128,32,256")
	if err != nil {
		t.Fatal(err)
	}
	if err := a.session.SetUp(board); err != nil {
		t.Fatal(err)
	}
	a.session.Move(core.Left) // which ends the game, whatever tile comes
	if a.glimpse() != nil {
		t.Error("the next start would show the finished game, and then another")
	}
}
