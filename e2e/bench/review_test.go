package bench

import (
	"cmp"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"
	"time"

	"twenty48/ai"
	"twenty48/core"
)

// BenchmarkReviewByRules compares the processor time for a move under other rules with
// that on classic 4x4. It leaves out the time to start and to review one move. The parts
// of a model that are unpacked only for later moves therefore count.
func BenchmarkReviewByRules(b *testing.B) {
	all := []string{
		"4x4/2/0.1/2048",
		"5x5/2/0.1/2048",
		"4x4/2/0.1/2048/walls=2",
		"3x3/2/0.1/89/merge=fibonacci",
		"4x4/2/0.1/2584/merge=fibonacci",
		"5x5/2/0.1/2584/merge=fibonacci",
		"4x4/2/0.1/2048/dealer=hostile",
		"5x5/2/0.1/2048/dealer=hostile",
		"4x4/2/0.15/2048/new-tiles=2:0.8,4:0.15,8:0.05",
	}
	games := map[string][]core.Record{}
	for _, rules := range all {
		games[rules] = carelessGames(b, rules)
	}
	compare(b, func(b *testing.B, c checkout, note note) {
		var classic float64
		for _, rules := range all {
			var spent time.Duration
			var moves int
			for _, game := range games[rules] {
				whole, isKnown := reviewTime(b, c, game)
				if !isKnown {
					b.Logf("%s cannot review a game under %s", c.name(), rules)
					break
				}
				start, _ := reviewTime(b, c, game.UpTo(1))
				spent, moves = spent+whole-start, moves+len(game.Moves)-1
			}
			if moves > 0 {
				perMove := 1000 * spent.Seconds() / float64(moves)
				classic = cmp.Or(classic, perMove)
				note(rules+": a move, ms", perMove)
				note(rules+": times classic 4x4", perMove/classic)
			}
		}
	})
}

// carelessGames returns games of 2,000 moves or more in all, by a player who looks one move
// ahead and plays one in twenty at random.
func carelessGames(b *testing.B, rulesText string) (games []core.Record) {
	var rules core.Rules
	must(b, rules.UnmarshalText([]byte(rulesText)))
	player, random := ai.NewPlayer(ai.Options{}), rand.New(rand.NewPCG(20, 48))
	for moves := 0; moves < 2*reviewedMoves; {
		game, err := core.NewGame(core.Record{Rules: rules, Seed: random.Uint64()})
		must(b, err)
		for !game.Over() && game.Len() < reviewedMoves {
			d := player.AdviseUnder(b.Context(), game.State().Board, rules.Deal(), ai.Limit{Depth: 1}).Best
			if random.IntN(20) == 0 {
				d = core.Directions()[random.IntN(4)]
			}
			game.Move(d, nil)
		}
		games, moves = append(games, game.Record()), moves+game.Len()
	}
	return games
}

// reviewTime returns the processor time of a review, unless the checkout is too old for
// the game's rules.
func reviewTime(b *testing.B, c checkout, game core.Record) (spent time.Duration, isKnown bool) {
	replay, err := game.MarshalText()
	must(b, err)
	review := exec.CommandContext(b.Context(), c.binary(b), "review", "-")
	review.Stdin = strings.NewReader(string(replay))
	out, err := review.CombinedOutput()
	if err != nil && strings.Contains(string(out), "newer version") {
		return 0, false
	}
	must(b, err)
	return review.ProcessState.UserTime() + review.ProcessState.SystemTime(), true
}
