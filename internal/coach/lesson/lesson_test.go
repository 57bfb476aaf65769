//go:build !js

package lesson

import (
	"io/fs"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"twenty48/assets"
	"twenty48/core"
	"twenty48/internal/coach/scripted"
)

// shipped returns the game's lessons, and the rules that they teach, in order.
func shipped(t testing.TB) (lessons []Lesson, rules []Rule) {
	names, err := fs.Glob(assets.OnDemand(), Folder+"/*")
	if err != nil || len(names) < 8 {
		t.Fatalf("there are %d lessons: %v", len(names), err)
	}
	for _, name := range names {
		file, _ := fs.ReadFile(assets.OnDemand(), name) // Parse refuses an empty one
		l, err := Parse(file)
		if err != nil || !slices.Contains(rulesByWeight(), l.Rule) || slices.Contains(rules, l.Rule) {
			t.Fatalf("%s teaches %q, which must be a known rule and a new one: %v", name, l.Rule, err)
		}
		lessons, rules = append(lessons, l), append(rules, l.Rule)
	}
	if !slices.Equal(rules, Course()) {
		t.Fatalf("the files teach %v, and the course is %v", rules, Course())
	}
	return lessons, rules
}

// passes returns how many of 40 tries at an exercise a player passes.
func passes(e Exercise, player scripted.Player) (passed int64) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 40 {
		game := e.Start()
		for e.Test.Result(game) == UnderWay {
			game.Move(player(game.State().Board, core.Classic(core.Size{}).Deal(), random), nil)
		}
		passed += oneIf(e.Test.Result(game) == Passed)
	}
	return passed
}

func TestFollowingTheAdvicePassesALessonAndGuessingSeldomDoes(t *testing.T) {
	lessons, rules := shipped(t)
	for i, l := range lessons {
		for _, e := range l.Exercises {
			if got := passes(e, student(rules[:i+1]...)); got < 36 {
				t.Errorf("%s, %s: the advice passes %d of 40 tries", l.Rule, e.Board, got)
			}
			if got := passes(e, scripted.Random); got > 10 && i > 0 { // nobody should fail the first
				t.Errorf("%s, %s: guessing passes %d of 40 tries", l.Rule, e.Board, got)
			}
		}
	}
}

func TestTheLastBoardOfALessonNeedsItsRule(t *testing.T) {
	lessons, rules := shipped(t)
	for i, l := range lessons {
		if got := passes(l.Exercises[2], student(rules[:i]...)); got > 16 && i > 0 {
			t.Errorf("%s: the earlier lessons pass %d of 40 tries", l.Rule, got)
		}
	}
}

func TestSolveLeadsThroughEveryLesson(t *testing.T) {
	lessons, _ := shipped(t)
	for _, l := range lessons {
		for _, e := range l.Exercises {
			game := e.Start()
			for e.Test.Result(game) == UnderWay {
				d, found := e.Test.Solve(game)
				if !found {
					t.Fatalf("%s: no way on from %s", l.Rule, game.State().Board)
				}
				game.Move(d, nil)
			}
			if got := e.Test.Result(game); got != Passed {
				t.Errorf("%s, %s: the result is %d", l.Rule, e.Board, got)
			}
		}
	}
}

// fileOf returns a lesson's file that has one exercise three times.
func fileOf(fields string) string {
	return `{"rule": "x", "exercises": [{` + fields + `}, {` + fields + `}, {` + fields + `}]}`
}

func TestResultNamesWhatWentWrong(t *testing.T) {
	const nearlyBoxedIn = `"board": "0,0,0,0/2,0,4,8/16,8,4,2/256,128,64,32"`
	for _, c := range []struct {
		test string
		move core.Direction
		want Result
	}{
		{`"moves": 2, "keep_corner": true`, core.Up, LeftCorner},
		{`"moves": 2, "keep_way_out": true`, core.Left, RiskedUp},
		{`"moves": 2, "keep_way_out": true`, core.Right, UnderWay},
		{`"moves": 1, "tile": 512`, core.Right, OutOfMoves},
		{`"moves": 1`, core.Right, Passed},
		{`"empty": 4`, core.Right, Passed},
		{`"empty": 5`, core.Right, UnderWay},
	} {
		l, err := Parse([]byte(fileOf(nearlyBoxedIn + `, "test": {` + c.test + `}`)))
		if err != nil {
			t.Fatal(err)
		}
		game := l.Exercises[0].Start()
		game.Move(c.move, nil)
		if got := l.Exercises[0].Test.Result(game); got != c.want {
			t.Errorf("%s, going %s: got %d, want %d", c.test, c.move, got, c.want)
		}
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for file, want := range map[string]string{
		fileOf(`"board": "2,0/0,0", "test": {}`):          "needs a rule, and a test",
		fileOf(`"board": "3,0/0,0", "test": {"tile": 8}`): "not a tile",
		`{"rule": "x", "tset": {}}`:                       "tset",
		`<html>`:                                          "not valid JSON",
	} {
		if _, err := Parse([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", file, err, want)
		}
	}
}

// meanScore returns a student's mean score on 4x4 with the seeds from 0, and its standard error.
func meanScore(rules []Rule, games int) (mean, standardError float64) {
	var squares float64
	for seed := range uint64(games) {
		game := scripted.Play(student(rules...), core.Classic(core.Size{Rows: 4, Cols: 4}), seed, core.MaxMoves)
		score := float64(game.State().Score)
		mean += score / float64(games)
		squares += score * score / float64(games)
	}
	return mean, math.Sqrt((squares - mean*mean) / float64(games))
}

func TestEachRuleAloneHelpsARandomPlayer(t *testing.T) {
	const games = 100
	_, rules := shipped(t)
	without, errorWithout := meanScore(nil, games)
	for _, rule := range rules {
		with, errorWith := meanScore([]Rule{rule}, games)
		t.Logf("%s: %.0f ± %.0f, against %.0f ± %.0f", rule, with, errorWith, without, errorWithout)
		if with-without < 2*math.Hypot(errorWith, errorWithout) {
			t.Errorf("%s does not clearly help", rule)
		}
	}
}

// Each step adds a lesson's rule to those before it. Use -benchtime 1x.
func BenchmarkRulesInTurn(b *testing.B) {
	const games = 500
	_, rules := shipped(b)
	for i, rule := range append([]Rule{"none"}, rules...) {
		b.Run(string(rule), func(b *testing.B) {
			var mean, standardError float64
			for b.Loop() {
				mean, standardError = meanScore(rules[:i], games)
			}
			b.ReportMetric(mean, "score")
			b.ReportMetric(standardError, "standard-error")
		})
	}
}
