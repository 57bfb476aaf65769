//go:build !js

package puzzle

import (
	"context"
	"encoding/json"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"twenty48/ai"
	models "twenty48/ai/shipped"
	"twenty48/assets"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/coach/scripted"
	"twenty48/internal/daily"
	"twenty48/internal/library"
)

const today daily.Day = 20_800

func shipped(t testing.TB) Collection {
	file, _ := fs.ReadFile(assets.OnDemand(), File) // Parse refuses an empty one
	all, err := Parse(file)
	if err != nil || len(all.OfKind(false)) < 365 || len(all.OfKind(true)) < 50 {
		t.Fatalf("there are %d puzzles and %d endgames: %v", len(all.OfKind(false)), len(all.OfKind(true)), err)
	}
	return all
}

func TestEveryPuzzleHasOneRightMoveAndComesInOrder(t *testing.T) {
	previous := Easiest
	for _, p := range shipped(t).Puzzles {
		board, advice := p.Position(), p.Advice()
		if p.ID != IDOf(board) || p.Difficulty < previous || !advice.Legal[advice.Best] {
			t.Errorf("%+v follows the difficulty %d", p, previous)
		}
		previous = p.Difficulty
		for _, d := range scripted.Legal(board) {
			if grade := coach.Judge(board, Deal(), advice, d).Grade; (grade <= ai.Good) != (d == advice.Best) {
				t.Errorf("%s: %s is graded %s", p.ID, d, grade)
			}
		}
	}
}

// A change to the coach's reasons may cost a few theirs, before the puzzles must be renewed.
func TestNearlyEverySolutionHasAReason(t *testing.T) {
	all := shipped(t).Puzzles
	unexplained := slices.DeleteFunc(slices.Clone(all), func(p Puzzle) bool { return slices.Contains(coach.Ideas(), p.Entry().Reason) })
	if len(unexplained) > len(all)/10 {
		t.Errorf("%d of %d have none", len(unexplained), len(all))
	}
}

func TestPressingBlindlySolvesAThirdAtMost(t *testing.T) {
	const tries = 20
	all, random := shipped(t), rand.New(rand.NewPCG(1, 1))
	for name, some := range map[string][]Puzzle{"the easiest 50": all.OfKind(false)[:50], "endgames": all.OfKind(true), "all": all.Puzzles} {
		solved, corners := 0, map[core.Cell]int{}
		for _, p := range some {
			corners[p.Corner()]++
			for range tries {
				if scripted.Masher(p.Position(), Deal(), random) == p.Advice().Best {
					solved++
				}
			}
		}
		t.Logf("%s: left and down solve %d of %d; the corners are %v", name, solved/tries, len(some), corners)
		if 3*solved > tries*len(some) || len(corners) != 4 {
			t.Errorf("%s can be solved without a thought", name)
		}
	}
}

func TestAYearOfDaysRepeatsNoPuzzle(t *testing.T) {
	all, seen := shipped(t), map[string]bool{}
	for day := range daily.Day(365) {
		seen[all.OfDay(today+day).ID] = true
	}
	if len(seen) != 365 {
		t.Errorf("a year has %d puzzles", len(seen))
	}
}

func TestASetHasFivePuzzlesInAllFourCorners(t *testing.T) {
	for _, endgames := range []bool{false, true} {
		set, corners := shipped(t).NextSet(endgames, nil, today), map[core.Cell]bool{}
		for _, p := range set {
			corners[p.Corner()] = true
		}
		if len(set) != 5 || len(corners) != 4 || set[0].IsEndgame() != endgames {
			t.Errorf("the first set is %v", set)
		}
	}
}

func TestTheRatingFollowsThePlayerAndNoPuzzleComesTwice(t *testing.T) {
	all := shipped(t)
	for _, strength := range []int{900, 1300} { // the player solves all that are easier, and no others
		tries := Tries{}
		for range 30 {
			for _, p := range all.NextSet(false, tries, today) {
				tries[p.ID] = library.PuzzleTry{Unix: today.Start().Unix() + int64(len(tries)), Right: p.Difficulty < strength}
			}
		}
		if rating := all.Rating(tries); len(tries) != 150 || rating < strength-200 || rating > strength+200 {
			t.Errorf("a player of %d is rated %d after %d puzzles", strength, rating, len(tries))
		}
	}
}

// The ratings are those that the release gave for the same tries.
func TestReleasedRatingsAndProgressCarryOver(t *testing.T) {
	file, err := os.ReadFile("../../formats/testdata/backup-30f75fa.json")
	var backup struct{ Profile library.Profile }
	if err == nil {
		err = json.Unmarshal(file, &backup)
	}
	if err != nil {
		t.Fatal(err)
	}
	all, tries := shipped(t), backup.Profile.Learning.Puzzles
	if rating := all.Rating(tries); len(tries) != 2 || rating != 604 {
		t.Errorf("%v give the rating %d", tries, rating)
	}
	missed := tries["2169b874"]
	if day, _ := missed.Days(); missed.Due(day) || !missed.Due(day+1) || tries["6732dcc9"].Due(day+1) {
		t.Errorf("of %v, only the miss should be due, from the next day", tries)
	}

	var released map[string]int
	if file, err = os.ReadFile("testdata/difficulties-30f75fa.json"); err == nil {
		err = json.Unmarshal(file, &released)
	}
	if err != nil || len(released) != 400 {
		t.Fatalf("the release has %d puzzles: %v", len(released), err)
	}
	now := all.Difficulties()
	for id, difficulty := range released {
		if now[id] != difficulty {
			t.Errorf("%s had the difficulty %d, and has %d", id, difficulty, now[id])
		}
	}
}

func TestParseRefusesWhatIsNoPuzzles(t *testing.T) {
	for _, file := range []string{"", "{}", "<html>", `{"puzzles":[{"board":"2,0/0,0","solution":"north"}]}`, `{"puzzles":[{"board":"x","solution":"up"}]}`} {
		if all, err := Parse([]byte(file)); err == nil {
			t.Errorf("%q gives %v", file, all)
		}
	}
}

// A second's thought is counted in boards, so that every machine gives the same result. That
// is 20 times the miner's deepest look. Use -benchtime 1x; it takes about six minutes.
func BenchmarkSolutionsHold(b *testing.B) {
	const second = 4_000_000
	model, err := ai.LoadModel(models.File(), nil)
	if err == nil {
		model, err = model.WithEndgame(models.Endgame(), nil)
	}
	if err != nil {
		b.Fatal(err)
	}
	player, all := ai.NewPlayer(ai.Options{Model: model}), shipped(b).Puzzles
	var held, alone float64
	for b.Loop() {
		held, alone = 0, 0
		for _, p := range all {
			advice := player.AdviseUnder(context.Background(), p.Position(), Deal(), ai.Limit{Work: second})
			if advice.Best != p.Advice().Best {
				b.Logf("%+v does not hold: %v", p, advice.Outlook)
				continue
			}
			held++
			if !slices.ContainsFunc(scripted.Legal(p.Position()), func(d core.Direction) bool { return advice.Judge(d).Grade == ai.Good }) {
				alone++
			}
		}
	}
	b.ReportMetric(float64(len(all)), "puzzles")
	b.ReportMetric(held, "held")
	b.ReportMetric(alone, "with-no-other-good-move")
}
