package bench

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"twenty48/e2e/harness"
)

// The example cannot play a long game: it is lost within a few hundred moves.

func BenchmarkVersusLongGameWindow(b *testing.B) {
	alone(b, func(b *testing.B, note note) {
		window := ours{}.countingWindow(b)
		longGame(b, window.Remote, within("window", note), func() []int { return []int{window.PID()} }, func(presses int) {
			for i := range presses {
				window.Ask(harness.Compass()[i%4].String())
			}
		})
	})
}

func BenchmarkVersusLongGameChromium(b *testing.B) {
	alone(b, func(b *testing.B, note note) {
		browser := harness.NewBrowser(b)
		tab := browser.NewTab(screen())
		tab.Open(ours{}.countingURL(b))
		longGame(b, tab.Remote, within("Chromium", note), browser.PIDs, func(presses int) {
			tab.Exec(fmt.Sprintf(`(async () => {
				for (let i = 0; i < %d; i++) await twenty48.send(["left", "down", "right", "up"][i %% 4]);
				await new Promise(requestAnimationFrame);
			})()`, presses))
		})
	})
}

// longGame plays one game by commands, which are drawn and saved like any move.
func longGame(b *testing.B, game harness.Remote, note note, pids func() []int, play func(presses int)) {
	const batch = 500
	for _, moves := range []int{10_000, 50_000, 100_000} {
		for state := game.State(); state.Moves < moves; state = game.State() {
			if state.Over {
				b.Fatalf("the game is over after %d moves", state.Moves)
			}
			play(batch)
		}
		note(fmt.Sprintf("memory after %d,000 moves, MB", moves/1000), residentMB(b, pids()))
	}
}

// residentMB sums the memory of some processes, with what they share counted
// once. It needs Linux.
func residentMB(b *testing.B, pids []int) (total float64) {
	for _, pid := range pids {
		rollup, err := os.ReadFile(fmt.Sprintf("/proc/%d/smaps_rollup", pid))
		must(b, err)
		_, rest, _ := strings.Cut(string(rollup), "\nPss:")
		var kilobytes float64
		_, err = fmt.Sscan(rest, &kilobytes)
		must(b, err)
		total += kilobytes * 1024 / 1e6
	}
	return total
}
