package bench

import (
	"cmp"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"twenty48/core"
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

// playCarelessly plays up to reviewedMoves moves, and returns the answer with the replay.
func playCarelessly(game harness.Remote) harness.Answer {
	for move, over := 0, false; move < reviewedMoves && !over; move++ {
		if move%10 == 0 { // a blind move now and then gives the deep look its work
			over = game.Send([]string{"up", "left", "down", "right"}[move/10%4]).Over
		} else {
			over = game.Send(game.Send("hint").Hint).Over
		}
	}
	return game.Send("replay")
}

func BenchmarkReview(b *testing.B) {
	game := playCarelessly(rig.Headless(b, "-seed", "1", "-think", "1ms").Remote)
	replay := game.Replay
	b.Logf("the game has %d moves", game.Moves)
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

// BenchmarkReviewByRules compares the processor time for a move under other rules with
// that on classic 4x4. It leaves out the time to start and to load a model.
func BenchmarkReviewByRules(b *testing.B) {
	all := []string{"-size 4", "-size 5", "-mode fibonacci", "-mode walls", "-size 5 -mode fibonacci", "-size 3 -mode fibonacci",
		"-dealer hostile", "-size 5 -dealer hostile", "-new-tiles 2:0.8,4:0.15,8:0.05"}
	games := map[string][]harness.Answer{}
	for _, flags := range all {
		for moves := 0; moves < 2*reviewedMoves; moves += games[flags][len(games[flags])-1].Moves {
			game := rig.Headless(b, append(strings.Fields(flags), "-seed", strconv.Itoa(1+moves), "-think", "1ms")...)
			games[flags] = append(games[flags], playCarelessly(game.Remote))
		}
	}
	compare(b, func(b *testing.B, c checkout, note note) {
		var classic float64
		for _, flags := range all {
			var spent time.Duration
			var moves int
			for _, game := range games[flags] {
				whole, ok := reviewTime(b, c, game.Replay)
				if !ok {
					b.Logf("%s cannot review a game under %s", c.name(), flags)
					break
				}
				start, _ := reviewTime(b, c, firstMoveOf(b, game.Replay))
				spent, moves = spent+whole-start, moves+game.Moves-1
			}
			if moves > 0 {
				perMove := 1000 * spent.Seconds() / float64(moves)
				classic = cmp.Or(classic, perMove)
				note(flags+": a move, ms", perMove)
				note(flags+": times classic 4x4", perMove/classic)
			}
		}
	})
}

// reviewTime returns the processor time of a review. It fails only for rules that an
// earlier release does not know.
func reviewTime(b *testing.B, c checkout, replay string) (spent time.Duration, ok bool) {
	review := exec.CommandContext(b.Context(), c.binary(b), "review", "-")
	review.Stdin = strings.NewReader(replay)
	out, err := review.CombinedOutput()
	if err != nil && strings.Contains(string(out), "newer version") {
		return 0, false
	}
	must(b, err)
	return review.ProcessState.UserTime() + review.ProcessState.SystemTime(), true
}

func firstMoveOf(b *testing.B, replay string) string {
	var record core.Record
	must(b, record.UnmarshalText([]byte(replay)))
	record.Moves = record.Moves[:1]
	text, err := record.MarshalText()
	must(b, err)
	return string(text)
}
