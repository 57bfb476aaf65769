package coach_test

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"twenty48/ai"
	"twenty48/ai/shipped"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/coach/scripted"
)

// The benchmarks here measure the coach and not its speed. Each round is one game, from
// seed 1 on, so -benchtime 20x plays twenty.

var deal = core.Classic(core.Size{}).Deal()

func square(side int) core.Rules { return core.Classic(core.Size{Rows: side, Cols: side}) }

func modelFor(t testing.TB, rules core.Rules) *ai.Model {
	model, err := ai.LoadModel(shipped.FileFor(rules.Size), nil)
	if err != nil {
		t.Fatal(err)
	}
	return model
}

func advise(player *ai.Player, board core.Board, limit ai.Limit) ai.Advice {
	return player.AdviseUnder(context.Background(), board, deal, limit)
}

// answer gives a review the advice that it asks for, until it is whole or done says so.
func answer(player *ai.Player, review *coach.Review, done func() bool) *coach.Review {
	for q, more := review.Next(); more; q, more = review.Next() {
		advice := make([]ai.Advice, len(q.Boards))
		for i, board := range q.Boards {
			advice[i] = advise(player, board, q.Limit)
		}
		q.Answer(advice)
		if done() {
			break
		}
	}
	return review
}

func reviewWhole(player *ai.Player, game *core.Game) *coach.Review {
	return answer(player, coach.NewReview(game, game.Len()), func() bool { return false })
}

// skillOf needs only the first round of a review, and reads at most 1,000 moves.
func skillOf(player *ai.Player, game *core.Game) float64 {
	review := coach.NewReview(game, min(game.Len(), 1000))
	skill, _ := answer(player, review, func() bool { return len(review.Moves) == review.Len() }).Skill()
	return float64(skill)
}

func follower(player *ai.Player, limit ai.Limit) scripted.Player {
	return func(board core.Board, deal core.Deal, _ *rand.Rand) core.Direction {
		return coach.Suggest(board, deal, advise(player, board, limit)).Move
	}
}

func BenchmarkLadder(b *testing.B) {
	for _, rules := range []core.Rules{square(3), square(4)} {
		model := modelFor(b, rules)
		player := ai.NewPlayer(ai.Options{Model: model})
		for _, rung := range scripted.Ladder(model) {
			b.Run(rules.Size.String()+"/"+rung.Name, func(b *testing.B) {
				var games, score, skill float64
				for b.Loop() {
					games++
					game := scripted.Play(rung.Player, rules, uint64(games), core.MaxMoves)
					score, skill = score+float64(game.State().Score), skill+skillOf(player, game)
				}
				b.ReportMetric(score/games, "score")
				b.ReportMetric(skill/games, "skill")
			})
		}
	}
}

// BenchmarkFlaggedMoves reviews games of decent players, and thinks about each blunder again.
func BenchmarkFlaggedMoves(b *testing.B) {
	// secondsWork is what one core does in about a second.
	secondsWork := ai.Limit{Work: int(time.Second / time.Microsecond)}
	model := modelFor(b, square(4))
	player := ai.NewPlayer(ai.Options{Model: model})
	decent := []scripted.Player{scripted.Thinking(nil, 1), scripted.Slipping(scripted.Thinking(nil, 1), 0.1), scripted.Thinking(nil, 2)}
	var games, flagged, named, blunders, upheld int
	for b.Loop() {
		games++
		game := scripted.Play(decent[games%len(decent)], square(4), uint64(games), core.MaxMoves)
		for _, m := range reviewWhole(player, game).Mistakes(ai.Inaccuracy) {
			flagged++
			if m.Reason.Code != coach.Other {
				named++
			}
			if m.Grade == ai.Blunder {
				blunders++
				if advise(player, m.Board, secondsWork).Judge(m.Played).Grade >= ai.Mistake {
					upheld++
				}
			}
		}
	}
	b.ReportMetric(float64(flagged), "flagged")
	b.ReportMetric(float64(named), "named")
	b.ReportMetric(float64(blunders), "blunders")
	b.ReportMetric(float64(upheld), "upheld")
}

// BenchmarkFollowingTheCoach plays the hint's move until the game is won or lost.
func BenchmarkFollowingTheCoach(b *testing.B) {
	const from, to = 6, 10 // the tiles 64 and 1024
	const enoughToWin = 1100
	player := ai.NewPlayer(ai.Options{Model: modelFor(b, square(4))})
	for _, look := range []struct {
		name  string
		limit ai.Limit
	}{{"quick", coach.QuickLook()}, {"deep", coach.DeepLook()}} {
		b.Run(look.name, func(b *testing.B) {
			var games, won, boards, inCorner float64
			for b.Loop() {
				games++
				game := scripted.Play(follower(player, look.limit), square(4), uint64(games), enoughToWin)
				if game.Won() {
					won++
				}
				for move := range game.Len() {
					if board := game.StateAt(move).Board; board.Top() >= from && board.Top() <= to {
						boards++
						if _, found := coach.Corner(board); found {
							inCorner++
						}
					}
				}
			}
			b.ReportMetric(won, "won")
			b.ReportMetric(100*inCorner/boards, "%-in-corner")
		})
	}
}
