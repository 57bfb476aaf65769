package coach_test

import (
	"cmp"
	"reflect"
	"slices"
	"testing"
	"time"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/coach/scripted"
)

// adviceOf returns advice with these outlooks for a board's legal moves, and 0.98 for the rest.
func adviceOf(board core.Board, outlooks map[core.Direction]float64) (advice ai.Advice) {
	for _, d := range scripted.Legal(board) {
		outlook, given := outlooks[d]
		if !given {
			outlook = 0.98
		}
		if !advice.CanMove() || outlook > advice.Outlook[advice.Best] {
			advice.Best = d
		}
		advice.Legal[d], advice.Outlook[d] = true, outlook
	}
	return advice
}

// reviewWith has a function stand in for the AI.
func reviewWith(game *core.Game, advise func(core.Board, ai.Limit) ai.Advice) *coach.Review {
	review := coach.NewReview(game, game.Len())
	for q, more := review.Next(); more; q, more = review.Next() {
		var advice []ai.Advice
		for _, board := range q.Boards {
			advice = append(advice, advise(board, q.Limit))
		}
		q.Answer(advice)
	}
	return review
}

// gameFrom plays moves from a board, with the new tiles given.
func gameFrom(t *testing.T, start string, moves []core.Direction, spawns ...core.Spawn) *core.Game {
	t.Helper()
	board := parse(t, start)
	game, err := core.NewGame(core.Record{Rules: core.RulesFor(board), Origin: core.Imported, Start: board, Moves: moves, Spawns: spawns})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestHintKeepsTheCornerOnlyIfThatCostsLittle(t *testing.T) {
	board := parse(t, "0,0,0,0/0,0,0,0/0,2,0,0/512,4,0,0")
	for outlook, want := range map[float64]core.Direction{0.985: core.Left, 0.9: core.Right} {
		advice := adviceOf(board, map[core.Direction]float64{core.Right: 0.987, core.Left: outlook, core.Up: 0.5})
		hint := coach.Suggest(board, deal, advice)
		if hint.Move != want {
			t.Errorf("with %v for left, the hint is %+v", outlook, hint)
		}
		if isException := hint.Reason.Exception.Code == coach.Cornered; isException != (want == core.Right) {
			t.Errorf("the reason is %+v", hint.Reason)
		}
	}
}

func TestForcedMovesAndNearTiesAreNotGraded(t *testing.T) {
	for text, forced := range map[string]bool{"0,0/2,4": true, "0,0/2,0": false} {
		board := parse(t, text)
		advice := adviceOf(board, map[core.Direction]float64{core.Up: 0.9799})
		j, hint := coach.Judge(board, deal, advice, core.Up), coach.Suggest(board, deal, advice)
		if j.Graded || j.Forced != forced || j.Reason.Code != "" || hint.Reason.Code != map[bool]coach.Code{true: coach.Only, false: coach.Even}[forced] {
			t.Errorf("on %s: %+v and %+v", text, j, hint)
		}
	}
}

func TestOnlyTheDeepLookCallsAMoveAMistake(t *testing.T) {
	game := gameFrom(t, "0,0,0/0,2,0/64,4,0", []core.Direction{core.Right})
	for deepOutlook, want := range map[float64]ai.Grade{0.99: ai.Best, 0.9: ai.Mistake, 0.1: ai.Blunder} {
		review := reviewWith(game, func(board core.Board, limit ai.Limit) ai.Advice {
			if limit == coach.DeepLook() {
				return adviceOf(board, map[core.Direction]float64{core.Right: deepOutlook})
			}
			return adviceOf(board, map[core.Direction]float64{core.Right: 0.1})
		})
		if got := review.Moves[0].Grade; got != want || (len(review.TurningPoints()) == 0) != (want == ai.Best) {
			t.Errorf("got %v and %+v, want %v", got, review.TurningPoints(), want)
		}
	}
}

// reviewOfSlips reviews a game as if its moves had been even, but for some with these outlooks.
func reviewOfSlips(game *core.Game, outlooks map[int]float64) *coach.Review {
	advice := map[core.Board]ai.Advice{}
	for move, outlook := range outlooks {
		board := game.StateAt(move).Board
		advice[board] = adviceOf(board, map[core.Direction]float64{game.Record().Moves[move]: outlook})
	}
	return reviewWith(game, func(board core.Board, _ ai.Limit) ai.Advice { return cmp.Or(advice[board], adviceOf(board, nil)) })
}

func TestTurningPointsAreTheMovesThatCostMost(t *testing.T) {
	game := scripted.Play(scripted.Masher, square(4), 1, core.MaxMoves)
	review := reviewOfSlips(game, map[int]float64{20: 0.7, 45: 0.85, 70: 0.9, 74: 0.6, 77: 0.2, 79: 0.1, game.Len() - 4: 0.96})
	var got [][3]int
	for _, point := range review.TurningPoints() {
		got = append(got, [3]int{point.Move, point.From, point.To})
		if point.Ended {
			t.Errorf("the game recovered from %+v", point)
		}
	}
	if want := [][3]int{{79, 70, 79}, {77, 70, 79}, {20, 20, 20}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOnlyADecisiveMoveLedToTheEnd(t *testing.T) {
	game := gameFrom(t, "32,128,16/64,8,8/128,32,256", []core.Direction{core.Left}, core.Spawn{Cell: core.Cell{Row: 1, Col: 2}, Tile: 1})
	for outlook, want := range map[float64]bool{0: true, 0.8: false} {
		if points := reviewOfSlips(game, map[int]float64{0: outlook}).TurningPoints(); len(points) != 1 || points[0].Ended != want {
			t.Errorf("with an outlook of %v: %+v", outlook, points)
		}
	}
}

func TestTheDeepLookFindsALosingMoveThatTheQuickOneMissed(t *testing.T) {
	game := gameFrom(t, "32,128,16/64,8,8/128,32,256", []core.Direction{core.Left}, core.Spawn{Cell: core.Cell{Row: 1, Col: 2}, Tile: 1})
	review := reviewWith(game, func(board core.Board, limit ai.Limit) ai.Advice {
		if limit == coach.DeepLook() {
			return adviceOf(board, map[core.Direction]float64{core.Left: 0})
		}
		return adviceOf(board, nil)
	})
	if points := review.TurningPoints(); len(points) != 1 || !points[0].Ended {
		t.Errorf("the turning points are %+v", points)
	}
}

// everyMove gives each move of a game the same outlook.
func everyMove(game *core.Game, outlook float64) map[int]float64 {
	outlooks := map[int]float64{}
	for move := range game.Len() {
		outlooks[move] = outlook
	}
	return outlooks
}

func TestATurningPointShowsTheHabit(t *testing.T) {
	game := scripted.Play(scripted.Random, square(4), 1, core.MaxMoves)
	review := reviewOfSlips(game, everyMove(game, 0.96)) // none is a mistake
	habit := review.Slips().Costliest
	if points := review.Story(habit).TurningPoints; habit == "" || len(points) != 1 || points[0].Reason.Code != habit {
		t.Errorf("the habit is %q, and the turning points are %+v", habit, points)
	}
}

func TestTheHabitsTurningPointTakesItsPlaceByItsLoss(t *testing.T) {
	game := scripted.Play(scripted.Random, square(4), 1, core.MaxMoves)
	outlooks := map[int]float64{}
	for move := range game.Len() {
		outlooks[move] = 0.6 + 0.3*float64(move)/float64(game.Len())
	}
	review := reviewOfSlips(game, outlooks)
	for _, idea := range coach.Ideas() {
		// The earlier a move, the more it lost.
		if points := review.Story(idea).TurningPoints; !slices.IsSortedFunc(points, func(a, b coach.TurningPoint) int { return a.Move - b.Move }) {
			t.Errorf("with %s the turning points are %+v", idea, points)
		}
	}
}

func TestPullingALargeTileFromItsCornerIsNamedOnlyIfTheAIFindsItWorse(t *testing.T) {
	board := parse(t, "0,0,2,0/2,4,0,0/8,16,32,64/1024,512,256,0")
	for outlook, want := range map[float64]coach.Code{0.96: coach.Cornered, 0.98: ""} {
		advice := adviceOf(board, map[core.Direction]float64{core.Right: outlook})
		if got := coach.Judge(board, deal, advice, core.Right).Reason; got.Code != want {
			t.Errorf("with an outlook of %v: %+v", outlook, got)
		}
	}
}

func TestAnExpertsGameGetsNoHabit(t *testing.T) {
	for top, wantHabit := range map[string]bool{"1024": true, "16384": false} {
		game := gameFrom(t, "0,0,0,0/0,0,0,0/8,4,2,0/"+top+",64,32,4", []core.Direction{core.Up})
		if slips := reviewOfSlips(game, everyMove(game, 0.5)).Slips(); (slips.Costliest != "") != wantHabit {
			t.Errorf("with %s: %+v", top, slips)
		}
	}
}

func TestAGameThatOutlivesItsGradesKeepsOnlyTheDecisiveOnes(t *testing.T) {
	for size, outplayed := range map[core.Size]bool{{Rows: 3, Cols: 4}: true, {Rows: 4, Cols: 4}: false} {
		game := scripted.Play(scripted.Thinking(nil, 1), core.Classic(size), 1, 150)
		outlooks := everyMove(game, 0.7)
		outlooks[10] = 0.1
		review := reviewOfSlips(game, outlooks)
		_, hasSkill := review.Skill()
		if flagged := review.Mistakes(ai.Inaccuracy); review.Outplayed() != outplayed || hasSkill == outplayed || (len(flagged) == 1) != outplayed || flagged[0].Move != 10 {
			t.Errorf("on %v, %d moves are flagged", size, len(flagged))
		}
	}
}

func TestLuckTellsKindTilesFromUnkindOnes(t *testing.T) {
	player := ai.NewPlayer(ai.Options{})
	// After the move only a 2 in the last cell leaves another.
	for tile, lucky := range map[core.Tile]bool{1: true, 2: false} {
		game := gameFrom(t, "64,32,2/0,8,16/128,64,32", []core.Direction{core.Left}, core.Spawn{Cell: core.Cell{Row: 1, Col: 2}, Tile: tile})
		if luck := reviewWhole(player, game).Luck(); luck > 0.5 != lucky || luck == 0.5 {
			t.Errorf("with a %v the luck is %v", tile, luck)
		}
	}
}

func TestReviewIsTheSameEveryTimeAndClearsTheCoachsMoves(t *testing.T) {
	model := modelFor(t, square(3))
	newPlayer := func(cores int) *ai.Player { return ai.NewPlayer(ai.Options{Model: model, Cores: cores}) }
	game := scripted.Play(scripted.Masher, square(3), 1, core.MaxMoves)
	first, second := reviewWhole(newPlayer(1), game), reviewWhole(newPlayer(2), game)
	if !reflect.DeepEqual(first.Moves, second.Moves) || first.Luck() != second.Luck() || len(first.Mistakes(ai.Mistake)) == 0 {
		t.Errorf("the grades are %v and %v", first.Grades(), second.Grades())
	}
	for _, m := range first.Mistakes(ai.Mistake) {
		advice := advise(newPlayer(1), m.Board, coach.HintLook(time.Second))
		hint := coach.Suggest(m.Board, deal, advice)
		if hint.Move != m.Better || coach.Judge(m.Board, deal, advice, hint.Move).Grade > ai.Good {
			t.Errorf("on %v the hint is %v, and the review says %+v", m.Board, hint.Move, m)
		}
	}
}

func TestSkillStartsAtRandomPlayAndRises(t *testing.T) {
	model := modelFor(t, square(3))
	player := ai.NewPlayer(ai.Options{Model: model})
	mean := func(scriptedPlayer scripted.Player, games uint64) (skill float64) {
		for seed := range games {
			skill += skillOf(player, scripted.Play(scriptedPlayer, square(3), seed+1, 100)) / float64(games)
		}
		return skill
	}
	random, decent, strong := mean(scripted.Random, 40), mean(scripted.Thinking(nil, 1), 4), mean(scripted.Thinking(model, 2), 2)
	if random > 10 || decent < random+25 || strong < decent+15 {
		t.Errorf("the skills are %.0f, %.0f and %.0f", random, decent, strong)
	}
}
