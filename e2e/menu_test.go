package e2e

import (
	"testing"

	"twenty48/e2e/harness"
)

// choose opens the menu from the board, and presses one button on each screen.
func choose(t *testing.T, game harness.Surface, path ...string) {
	t.Helper()
	game.Press(harness.Escape())
	game.AwaitScreen("Menu")
	for _, name := range path {
		game.Choose(name)
	}
}

// pressEach lets the game answer after every key, since a window on a busy
// machine counts a key only once in a tick.
func pressEach(game harness.Surface, keys ...harness.Key) {
	for _, key := range keys {
		game.Press(key)
		game.State()
	}
}
