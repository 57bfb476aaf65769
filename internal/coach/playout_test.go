package coach_test

import (
	"testing"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/coach/scripted"
)

func positionOf(t testing.TB, text string, seed uint64, moveLimit int) *core.Game {
	board, err := core.ParseBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	rules := core.RulesFor(board)
	rules.MoveLimit = moveLimit
	game, err := core.NewGame(core.Record{Rules: rules, Start: board, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func playOut(t testing.TB, player *ai.Player, game *core.Game, played, better core.Direction) coach.PlayOuts {
	fork, err := coach.NewFork(game, played, better)
	if err != nil {
		t.Fatal(err)
	}
	return fork.PlayOut(t.Context(), player, func() {})
}

func TestPlayOutsNameWhatTellsTwoMovesApart(t *testing.T) {
	for name, c := range map[string]struct {
		board          string
		played, better core.Direction
		event          coach.Event
		differ         bool
	}{
		"a fatal move":      {"32,16,128,64/64,8,8,32/128,32,256,16/16,64,32,128", core.Right, core.Left, coach.GameLost, true},
		"a corner given up": {"0,0,0,0/0,0,0,0/0,0,0,2/256,16,8,0", core.Right, core.Down, coach.CornerLost, true},
		"a mirror image":    {"0,0,0,0/0,2,0,0/0,0,0,0/0,0,0,0", core.Left, core.Up, coach.GameLost, false},
	} {
		got := playOut(t, ai.NewPlayer(ai.Options{}), positionOf(t, c.board, 1, 0), c.played, c.better)
		if got.Event != c.event || got.Differ != c.differ || c.differ && got.Counts[0] <= got.Counts[1] {
			t.Errorf("%s: event %d in %v games, and they differ: %t", name, got.Event, got.Counts, got.Differ)
		}
		for side, first := range []core.Direction{c.played, c.better} {
			example, err := core.NewGame(got.Examples[side])
			if err != nil || example.Record().Moves[0] != first {
				t.Fatalf("%s: the example has the moves %v: %v", name, got.Examples[side].Moves, err)
			}
			if lost := c.differ && c.event == coach.GameLost && side == 0; example.Over() != lost {
				t.Errorf("%s: the example after %v ends at %v", name, first, example.State().Board)
			}
		}
	}
}

func TestAForkKnowsNothingOfTheComingTilesAndKeepsToAMoveLimit(t *testing.T) {
	const board = "0,0,0/0,2,0/4,8,0"
	one, _ := coach.NewFork(positionOf(t, board, 1, 0), core.Up, core.Right)
	other, _ := coach.NewFork(positionOf(t, board, 2, 0), core.Up, core.Right)
	if one.Start.Seed != other.Start.Seed {
		t.Error("the fork has the game's seed")
	}
	game := positionOf(t, board, 1, 4)
	game.Move(core.Up, nil)
	got := playOut(t, ai.NewPlayer(ai.Options{}), game, core.Down, core.Right)
	if got.Moves != 3 || len(got.Examples[0].Moves) > 3 {
		t.Errorf("with 3 moves left it counts %d, and shows %v", got.Moves, got.Examples[0].Moves)
	}
}

// BenchmarkPlayOuts asks how often the play-outs bear the coach out, on the mistakes and
// blunders of the three weak players who are not random.
func BenchmarkPlayOuts(b *testing.B) {
	model := modelFor(b, square(4))
	player := ai.NewPlayer(ai.Options{Model: model})
	var seed uint64
	var all, agree, disagree float64
	for b.Loop() {
		seed++
		game := scripted.Play(scripted.Ladder(model)[1+seed%3].Player, square(4), seed, core.MaxMoves)
		for move, played := range game.Record().Moves {
			game.Seek(move)
			judge := func(limit ai.Limit) coach.Judgement {
				return coach.Judge(game.State().Board, deal, player.AdviseUnder(b.Context(), game.State().Board, deal, limit), played)
			}
			if judge(coach.QuickLook()).Grade < ai.Mistake {
				continue
			}
			j := judge(coach.DeepLook())
			if j.Grade < ai.Mistake {
				continue
			}
			all++
			switch got := playOut(b, player, game, played, j.Better); {
			case !got.Differ:
			case got.Event == coach.GameLost && got.Counts[0] < got.Counts[1]:
				disagree++
			default:
				agree++
			}
		}
	}
	b.ReportMetric(all, "mistakes")
	b.ReportMetric(agree, "agree")
	b.ReportMetric(disagree, "disagree")
}
