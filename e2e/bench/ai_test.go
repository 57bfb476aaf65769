package bench

import (
	"os/exec"
	"strings"
	"testing"
	"time"

	"twenty48/e2e/harness"
)

const reviewedMoves = 1000

func BenchmarkFirstHint(b *testing.B) {
	firstHint := func(b *testing.B, game harness.Remote, pids func() []int, note note) {
		game.State()
		before, began := residentMB(b, pids()), time.Now()
		game.Send("hint")
		note("first hint, s", time.Since(began).Seconds())
		time.Sleep(settling / 3) // the rest of the model is read after the hint
		note("memory added by it, MB", residentMB(b, pids())-before)
	}
	compare(b, func(b *testing.B, c checkout, note note) {
		game := harness.StartHeadless(b, c.binary(b))
		firstHint(b, game.Remote, func() []int { return []int{game.PID()} }, within("desktop", note))

		browser := harness.NewBrowser(b)
		tab, url := browser.NewTab(harness.Laptop()), harness.Serve(b, c.web(b)).URL
		for _, source := range []string{"from loopback", "from its cache"} {
			tab.Open(url)
			time.Sleep(settling)
			firstHint(b, tab.Remote, browser.PIDs, within("Chromium, with the AI "+source, note))
		}
	})
}

func BenchmarkReview(b *testing.B) {
	game := rig.Headless(b, "-seed", "1", "-think", "1ms")
	for move := range reviewedMoves {
		if move%10 == 0 { // a blind move now and then gives the deep look its work
			game.Send([]string{"up", "left", "down", "right"}[move/10%4])
		} else {
			game.Send(game.Send("hint").Hint)
		}
	}
	replay := game.Send("replay").Replay
	b.Logf("the game has %d moves", game.State().Moves)
	compare(b, func(b *testing.B, c checkout, note note) {
		review := exec.CommandContext(b.Context(), c.binary(b), "review", "-")
		review.Stdin, review.Stderr = strings.NewReader(replay), b.Output()
		began := time.Now()
		must(b, review.Run())
		note("desktop: review, s", time.Since(began).Seconds())

		tab := harness.NewBrowser(b).NewTab(harness.Laptop())
		tab.BeforeLoad(timeWorker)
		tab.Open(harness.Serve(b, c.web(b)).URL + "#" + replay)
		time.Sleep(settling)
		tab.Choose("Review")
		tab.AwaitTrue(`worked.answers > 2 && performance.now() - worked.last > 3000`)
		note("Chromium: review, s", harness.Eval[float64](tab, `worked.last - worked.first`)/1000)
	})
}

// timeWorker notes when the page starts its worker, and when that last spoke.
const timeWorker = `
window.worked = { answers: 0 };
window.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    worked.first = performance.now();
    this.addEventListener("message", () => { worked.answers++; worked.last = performance.now(); });
  }
};`
