package coach_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/coach/scripted"
)

// The benchmarks here measure whether a player can trust what the coach says.

// weakPlayers returns players that the weights were not fitted to.
func weakPlayers() []scripted.Player {
	return []scripted.Player{greedy, tidy, scripted.Slipping(scripted.Thinking(nil, 2), 0.05)}
}

// greedy takes the most points that it can get without going up.
func greedy(board core.Board, _ core.Deal, _ *rand.Rand) core.Direction {
	best, maxGain := core.Up, int64(-1)
	for _, d := range []core.Direction{core.Down, core.Right, core.Left} {
		if slid, gain := board.Slide(d, nil); slid != board && gain > maxGain {
			best, maxGain = d, gain
		}
	}
	return best
}

// tidy plays by chance among the moves that leave the largest tile in a corner, if any does.
func tidy(board core.Board, deal core.Deal, random *rand.Rand) core.Direction {
	moves := slices.DeleteFunc(scripted.Legal(board), func(d core.Direction) bool {
		slid, _ := board.Slide(d, nil)
		_, inCorner := coach.Corner(slid)
		return !inCorner
	})
	if len(moves) == 0 {
		return scripted.Random(board, deal, random)
	}
	return moves[random.IntN(len(moves))]
}

// shares counts, by name, how often something held and how often it was tried.
type shares map[string]struct{ held, tried float64 }

func (s shares) count(name string, holds bool) {
	share := s[name]
	share.tried++
	if holds {
		share.held++
	}
	s[name] = share
}

func (s shares) report(b *testing.B) {
	for name, share := range s {
		b.ReportMetric(100*share.held/share.tried, "%-"+name)
		b.ReportMetric(share.tried, "of-"+name)
	}
}

// BenchmarkReasons sets the reasons from the boards alone against the AI's deep look, for
// every ordered pair of legal moves. Each round takes 50 boards from each player's games.
func BenchmarkReasons(b *testing.B) {
	const boardsInRound, stride = 50, 7
	judge, tally, seed := ai.NewPlayer(ai.Options{Model: modelFor(b, square(4))}), shares{}, uint64(0)
	players := weakPlayers()
	waiting := make([][]core.Board, len(players))
	for b.Loop() {
		for i, player := range players {
			for len(waiting[i]) < boardsInRound {
				seed++
				game := scripted.Play(player, square(4), seed, core.MaxMoves)
				for move := int(seed % stride); move < game.Len(); move += stride {
					waiting[i] = append(waiting[i], game.StateAt(move).Board)
				}
			}
			for _, board := range waiting[i][:boardsInRound] {
				tallyReasons(tally, board, advise(judge, board, coach.DeepLook()))
			}
			waiting[i] = waiting[i][boardsInRound:]
		}
	}
	tally.report(b)
}

func tallyReasons(tally shares, board core.Board, advice ai.Advice) {
	legal := scripted.Legal(board)
	for _, move := range legal {
		for _, other := range legal {
			if move == other {
				continue
			}
			code := coach.Compare(board, deal, move, other).Code
			named := code != coach.Other
			if coach.Tie(advice, move, other) {
				tally.count("ties-named", named)
				continue
			}
			if agrees := advice.Outlook[move] < advice.Outlook[other]; named {
				tally.count("agreed", agrees)
				tally.count("agreed-"+string(code), agrees)
			}
			if other == advice.Best && advice.Judge(move).Grade >= ai.Inaccuracy {
				tally.count("bad-named", named)
				tally.count("best-named", coach.Compare(board, deal, other, move).Code != coach.Other)
			}
		}
	}
	hint := coach.Suggest(board, deal, advice).Reason.Code
	tally.count("hints-named", hint.Rule() != "")
	tally.count("hints-even", hint == coach.Even)
}

// BenchmarkLostGames looks deeply at every move on a crowded board, whatever the review made
// of it. If one gave away half the outlook, a turning point should be such a move.
func BenchmarkLostGames(b *testing.B) {
	const half, maxEmpty = 0.5, 3
	judge, tally, seed := ai.NewPlayer(ai.Options{Model: modelFor(b, square(4))}), shares{}, uint64(0)
	players := []scripted.Player{greedy, tidy, scripted.Masher, scripted.Slipping(scripted.Thinking(nil, 1), 0.1)}
	for b.Loop() {
		seed++
		game := scripted.Play(players[int(seed)%len(players)], square(4), seed, core.MaxMoves)
		review := reviewWhole(judge, game)
		isDecisive := func(move int) bool {
			return advise(judge, review.Board(move), coach.DeepLook()).Judge(review.Moves[move].Played).Loss >= half
		}
		if slices.ContainsFunc(review.TurningPoints(), func(p coach.TurningPoint) bool { return isDecisive(p.Move) }) {
			tally.count("shown", true)
			continue
		}
		for move := range game.Len() {
			if emptyOn(review.Board(move)) <= maxEmpty && isDecisive(move) {
				tally.count("shown", false)
				break
			}
		}
	}
	tally.report(b)
}

func emptyOn(board core.Board) (count int) {
	for _, tile := range board.All() {
		if tile == 0 {
			count++
		}
	}
	return count
}

// adopting returns a player that changes its move whenever an idea speaks for another.
func adopting(player scripted.Player, idea coach.Code) scripted.Player {
	return func(board core.Board, deal core.Deal, random *rand.Rand) core.Direction {
		move := player(board, deal, random)
		for _, other := range scripted.Legal(board) {
			if other != move && coach.Compare(board, deal, move, other).Code == idea {
				move = other
			}
		}
		return move
	}
}

// BenchmarkHabits reviews ten games of each player. It sets what the player gains from
// each review's habit against the mean gain from the other habits, on 60 further games.
func BenchmarkHabits(b *testing.B) {
	const reviews, games = 10, 60
	judge := ai.NewPlayer(ai.Options{Model: modelFor(b, square(4))})
	meanScore := func(player scripted.Player) (mean float64) {
		for seed := range uint64(games) {
			mean += float64(scripted.Play(player, square(4), reviews+1+seed, core.MaxMoves).State().Score) / games
		}
		return mean
	}
	players := map[string]scripted.Player{"greedy": greedy, "tidy": tidy, "masher": scripted.Masher}
	for _, name := range slices.Sorted(maps.Keys(players)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				before, gains, total := meanScore(players[name]), map[coach.Code]float64{}, 0.0
				for _, idea := range coach.Ideas() {
					gains[idea] = meanScore(adopting(players[name], idea)) - before
					total += gains[idea]
				}
				var own, others float64
				for seed := range uint64(reviews) {
					habit := reviewWhole(judge, scripted.Play(players[name], square(4), seed+1, core.MaxMoves)).Slips().Costliest
					own, others = own+gains[habit]/reviews, others+(total-gains[habit])/float64(len(gains)-1)/reviews
				}
				b.ReportMetric(before, "score")
				b.ReportMetric(own, "gain-own")
				b.ReportMetric(others, "gain-other")
			}
		})
	}
}
