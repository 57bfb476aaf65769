//go:build !js

package screens_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"twenty48/core"
	"twenty48/internal/library"
	"twenty48/internal/ui"
)

func TestReviewShowsResultsAsTheyComeAndStopsWhenClosed(t *testing.T) {
	r := newRig(t)
	r.play(core.MaxMoves)
	r.tap("card-review")
	r.thinker.answer(50)
	r.wantText("Thinking")
	r.tap("every-move")
	if r.node("scrubber").Chart.Pending == 0 || r.current.Game().Notes.Assisted {
		t.Error("the chart is full already, or a finished game was marked")
	}
	r.key(ui.Menu)
	if len(r.thinker.pending) > 0 {
		t.Error("the AI is still at work")
	}
}

// reviewOfABlunder shows the finished review of a game that one move has lost.
func reviewOfABlunder(t *testing.T) *rig {
	t.Helper()
	r := newRig(t)
	r.setUp(onlyRightSurvives)
	r.current.Move(core.Left)
	r.wait(time.Second)
	r.tap("card-review")
	r.thinker.answer(core.MaxMoves)
	return r
}

func TestReviewFindsTheBlunderAndSaysWhatIsTrue(t *testing.T) {
	r := reviewOfABlunder(t)
	r.wantText("too few real choices", "The game was put at risk", "it led to the end", "make sure that a merge is left")
	r.tap("turning-point-0")
	r.wantText("This move ended the game.", "Going left has a 100% chance of leaving you stuck.", "Going right cannot leave you stuck, and going left can.")
	r.tap("watch")
	r.wantText("Move 1: left was a blunder")
	r.tap("step-forward")
	r.wantText("1 blunder")
	r.tap("previous-mistake", "try", "keep")
	if r.state().Moves != 0 || r.current.Game().Record().Origin != core.Practice || !r.has("score") {
		t.Errorf("the practice is at %+v", r.state())
	}
}

func TestATurningPointShowsWhatHappensAfterBothMoves(t *testing.T) {
	r := reviewOfABlunder(t)
	r.tap("turning-point-0", "show")
	if got := r.node("after-left").Board.Board.String(); got != onlyRightSurvives || !r.has("after-right") {
		t.Errorf("it starts from %s", got)
	}
	r.thinker.answer(core.MaxMoves)
	r.wantText("The board is stuck within 1 move", "100%")
	r.tap("back")
	r.wantText("This move ended the game.")
}

func TestTryAgainJudgesOneMoveAndReturnsToTheReview(t *testing.T) {
	r := reviewOfABlunder(t)
	r.tap("turning-point-0", "try")
	r.thinker.answer(1)
	r.arrow(core.Right)
	r.wantText("Yes, that is the best move.")
	r.tap("next")
	r.wantText("This move ended the game.")
	if !r.current.Over() {
		t.Error("the retry has replaced the player's game")
	}
}

func TestARightRetryIsComparedWithTheMoveOfTheGame(t *testing.T) {
	r := newRig(t)
	r.setUp("0,0,0,0/2,0,0,2/0,2,8,4/2048,256,256,32") // a hint would compare down with left
	r.current.Move(core.Up)
	r.tap("menu", "replay", "review")
	r.thinker.answer(core.MaxMoves)
	r.tap("turning-point-0", "try")
	r.thinker.answer(1)
	r.arrow(core.Down)
	r.wantText("Going down leaves the 2048 in a corner, and going up does not.")
}

func TestReviewFollowsAHabitAndSkillFromGameToGame(t *testing.T) {
	r := newRig(t)
	review := func() library.Slips {
		r.play(core.MaxMoves)
		r.tap("card-review")
		r.thinker.answer(core.MaxMoves)
		slips, _ := r.current.Library().Slips(r.current.Game().Notes.ID)
		return slips
	}
	first := review()
	if strings.Contains(r.text(), "game by game") || strings.Contains(r.text(), "LAST") {
		t.Errorf("the first review says %q", r.text())
	}
	r.key(ui.Menu)
	r.wait(time.Minute)
	r.current.NewGame()
	second := review()
	rate := func(s library.Slips) int { return (100*s.ByIdea[first.Costliest] + s.Moves - 1) / s.Moves }
	r.wantText("LAST 2 GAMES", fmt.Sprintf("game by game: %d, %d", rate(first), rate(second)), "your habit")
	r.tap("habit-lesson")
	r.wait(time.Second)
	r.wantText("The anchor row", "moves left")
}

func TestAnExpertGetsNoHabitEvenFromAGameThatSetsNoRecords(t *testing.T) {
	const habit = "One habit to work on"
	r := newRig(t)
	// On 8x8, any way of playing makes 8192.
	reviewABlunder := func() {
		r.setUp("8,8,64,128,64,128,64,128/256,16,256,512,256,512,256,512" + strings.Repeat("/512,256,512,256,512,256,512,256/256,512,256,512,256,512,256,512", 3))
		r.current.Move(core.Left)
		r.wait(time.Second)
		r.tap("card-review")
		r.thinker.answer(core.MaxMoves)
		r.wantText("The game was put at risk")
	}
	reviewABlunder()
	r.wantText(habit)
	r.key(ui.Menu)
	r.current.Choose(r.current.Game().Rules(), func() {})
	r.play(5000)
	if top := r.state().Board.Top(); top.Value() < 8192 {
		t.Fatalf("the game has only made %v", top)
	}
	reviewABlunder()
	if strings.Contains(r.text(), habit) {
		t.Errorf("an expert is told:\n%s", r.text())
	}
}

func TestTapNearAMarkOfTheChartGoesToItsMove(t *testing.T) {
	r := newRig(t)
	r.play(core.MaxMoves)
	r.tap("card-review")
	r.thinker.answer(core.MaxMoves)
	r.tap("every-move", "step-back")
	chart := r.node("scrubber")
	track, stop := chart.Rect.Inset(ui.Pad(ui.SliderInset, 0)), chart.Slider.Stops[0]
	r.wait(time.Second)
	r.drag(ui.Point{X: track.X + track.W*float64(stop)/float64(chart.Slider.Max) - 6, Y: track.Center().Y})
	if got := r.node("scrubber").Slider.Value; !slices.Contains(chart.Slider.Stops, got) {
		t.Errorf("the tap went to move %d, and the marks are at %v", got, chart.Slider.Stops)
	}
}

func TestSkillIsChartedInRecordsAndGoesIntoBackups(t *testing.T) {
	r := newRig(t)
	r.play(core.MaxMoves)
	id := r.current.Game().Notes.ID
	r.tap("card-review")
	r.thinker.answer(core.MaxMoves)
	skill, known := r.current.Library().Skill(id)
	if !known {
		t.Fatal("the skill was not kept")
	}
	r.wantText(fmt.Sprint(skill, " · "))

	other := newRig(t)
	backup, err := r.current.Library().Export(func(int, int) {})
	r.must(err)
	imported, err := other.current.Library().Import(backup, func(int, int) {}, func(int, int) {})
	r.must(err)
	other.current.FinishImport(imported, func() {})
	other.wait(time.Second)
	slips, _ := r.current.Library().Slips(id)
	if theirs, _ := other.current.Library().Slips(id); slips.Moves == 0 || !reflect.DeepEqual(slips, theirs) {
		t.Errorf("the slips %+v came back as %+v", slips, theirs)
	}
	other.tap("menu", "records", "part-statistics")
	if got := other.node("skill-chart").Chart.Values; !slices.Equal(got, []float64{float64(skill) / 100}) {
		t.Errorf("the chart has %v for a skill of %d", got, skill)
	}
}

func TestAFinishedReviewGivesTheFocusToTheWorstTurningPoint(t *testing.T) {
	r := newRig(t)
	r.setUp(onlyRightSurvives)
	r.current.Move(core.Left)
	r.wait(time.Second)
	r.tap("card-review")
	r.key(ui.FocusNext)
	r.root() // the unfinished review gives some other control the focus
	r.thinker.answer(core.MaxMoves)
	r.key(ui.Press)
	r.wantText("This move ended the game.")
}
