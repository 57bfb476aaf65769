package e2e

import (
	"slices"
	"testing"

	"twenty48/core"
	"twenty48/e2e/harness"
)

// This file is the only one that knows where the screens have their controls.

// entriesOf returns a screen's entries in the order that Tab visits them.
func entriesOf(screen string) []string {
	return map[string][]string{
		"Menu": {
			"New game", "Daily challenge", "Size and rules", "Autoplay", "Replay", "Review", "History", "Top ten", "Statistics",
			"Share", "Import and backup", "Settings", "How to play",
		},
		"Autoplay":          {"Go on with this game"},
		"Size and rules":    {"3x3", "4x4", "5x5", "6x6", "8x8", "2x4", "3x4"},
		"Share":             {"Copy a link", "Copy as text", "Save as a file", "Save a picture"},
		"Import and backup": {"Paste", "Open a file", "Save a backup"},
	}[screen]
}

// choose opens the menu from the board, and presses one entry on each screen.
// The game must have a move in it, since the menu of an untouched game differs.
func choose(t *testing.T, game harness.Surface, path ...string) {
	t.Helper()
	if game.State().Moves == 0 {
		t.Fatal("make a move before going to the menu")
	}
	pressEach(game, harness.Escape())
	screen := "Menu"
	for _, entry := range path {
		place := slices.Index(entriesOf(screen), entry)
		if place < 0 {
			t.Fatalf("%q has no entry %q", screen, entry)
		}
		pressEach(game, slices.Repeat([]harness.Key{harness.TabKey()}, place)...)
		pressEach(game, harness.Enter())
		screen = entry
	}
}

// continueReplay presses Continue, which is at the bottom right of a replay.
func continueReplay(game harness.Surface) {
	down := harness.Arrow(core.Down)
	pressEach(game, down, down, down, harness.Arrow(core.Right), harness.Enter())
}

// pressEach lets the game answer after every key, since a window on a busy
// machine counts a key only once in a tick.
func pressEach(game harness.Surface, keys ...harness.Key) {
	for _, key := range keys {
		game.Press(key)
		game.State()
	}
}

// screensOfTheMenu returns the menu's entries that open a screen of the same name.
func screensOfTheMenu() []string { return entriesOf("Menu")[1:] }
