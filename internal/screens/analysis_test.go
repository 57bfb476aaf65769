//go:build !js

package screens_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"twenty48/core"
	"twenty48/internal/library"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/lang"
)

func analysisViews() []view {
	coached := func(r *rig) {
		r.tap("menu", "records", "game-0", "coach")
		r.thinker.answer(core.MaxMoves)
		r.stack.Handle(ui.Intent{Kind: ui.ToMistake, Number: -1})
		r.thinker.answer(core.MaxMoves)
	}
	// longHint opens a board whose hint has the longest reason, and an exception as well.
	longHint := func(arrows library.Switch, taps ...string) func(*rig) {
		return func(r *rig) {
			r.current.Library().ChangeSettings(library.Settings{Arrows: arrows})
			r.setUp("0,0,0,0/2,0,0,2/0,2,8,4/2048,256,256,32")
			r.tap(taps...)
			r.thinker.answer(core.MaxMoves)
			r.wantText("512") // which only the exception names, in any language
		}
	}
	return []view{
		{"analysis", coached},
		{"analysis-happens", func(r *rig) {
			coached(r)
			r.tap("show")
			r.thinker.answer(1)
			for range 6 {
				r.wait(2 * time.Second)
			}
		}},
		{"analysis-free", func(r *rig) { coached(r); r.tap("try"); r.thinker.answer(core.MaxMoves) }},
		{"analysis-arrows", func(r *rig) {
			r.current.Library().ChangeSettings(library.Settings{Arrows: library.On})
			coached(r)
			r.tap("try")
			r.thinker.answer(core.MaxMoves)
		}},
		{"analysis-free-alone", func(r *rig) { r.tap("menu", "records", "game-0", "step-back", "try") }},
		{"analysis-set-up", func(r *rig) {
			r.tap("menu", "choose", "set-up")
			r.stack.Receive(textFile(midGame), nil)
			r.tap("ask-coach")
			r.thinker.answer(core.MaxMoves)
		}},
		{"hint-long", longHint(library.Off, "hint")},
		{"hint-long-arrows", longHint(library.On, "hint")},
		{"analysis-free-long", longHint(library.Off, "menu", "replay", "try", "coach")},
		{"analysis-free-long-arrows", longHint(library.On, "menu", "replay", "try", "coach")},
	}
}

// slideAnyWay presses the arrows until the board has changed, and returns the move.
func (r *rig) slideAnyWay() (played core.Direction) {
	before := r.shownBoard()
	for _, played = range core.Directions() {
		if r.arrow(played); r.shownBoard() != before {
			break
		}
	}
	return played
}

func (r *rig) wantRest() {
	r.Helper()
	if _, due := r.stack.Tick(); !due.IsZero() || len(r.thinker.pending) > 0 {
		r.Errorf("there is no rest: due %v, %d questions", due, len(r.thinker.pending))
	}
}

func TestRatingsDeepenAndThenRest(t *testing.T) {
	r := newRig(t)
	r.tap("menu", "choose", "set-up")
	r.stack.Receive(textFile(onlyRightSurvives), nil)
	r.tap("ask-coach")
	var work []int
	for len(r.thinker.pending) > 0 && len(work) < 10 {
		work = append(work, r.thinker.pending[0].Limit.Work)
		r.thinker.answer(1)
	}
	if len(work) != 3 || work[0] >= work[1] || work[1] >= work[2] {
		t.Errorf("the looks were %v", work)
	}
	r.wantRest()
	if right, left := r.node("rating-right").Label, r.node("rating-left").Label; right != "right · best" || left != "left · a blunder" || r.has("rating-up") {
		t.Errorf("the ratings are %q and %q", right, left)
	}
	r.arrow(core.Right)
	r.tap("back")
	r.wantRest()
	r.wantDraft(onlyRightSurvives)
}

func TestATieIsShownAsATie(t *testing.T) {
	r := newRig(t)
	r.tap("menu", "choose", "set-up")
	r.stack.Receive(textFile("0,0,0/0,2,0/0,0,0"), nil)
	r.tap("ask-coach")
	r.thinker.answer(1)
	if got := strings.Count(r.text(), "as good"); got != 3 {
		t.Errorf("of four like moves, %d are as good as the best:\n%s", got, r.text())
	}
}

func TestFreshTilesAreFreeAndTheSameTilesAndTheCoachAreHelp(t *testing.T) {
	for _, help := range []string{"tiles-same", "coach", "keep"} {
		r := newRig(t)
		r.join()
		r.play(60)
		own := r.current.Game().Record()
		r.tap("menu", "replay", "step-back", "step-back", "try")
		r.slideAnyWay()
		r.wantText("1 move")
		r.tapAfterReading(help, "decline")
		if r.history()[0].Assisted || len(r.thinker.pending) > 0 {
			t.Fatalf("before %s, the game is marked or the AI is at work", help)
		}
		r.tapAfterReading(help, "agree")
		r.thinker.answer(1)
		if marked := r.history().Where(func(g session.Summary) bool { return g.ID == own.ID && g.Assisted }); len(marked) != 1 {
			t.Errorf("%s has not marked the game", help)
		}
		if help == "tiles-same" {
			r.arrow(own.Moves[58])
			if got, want := r.shownBoard(), r.current.Game().StateAt(59).Board; got != want {
				t.Errorf("the same move gives %v, and gave %v", got, want)
			}
			r.key(ui.Undo)
			r.key(ui.Undo)
			r.wantText("0 moves")
		}
	}
}

func TestFreePlayDoesNotShowAPausedGame(t *testing.T) {
	for _, way := range []string{"try", "coach"} {
		r := newRig(t)
		r.choosePreset("blitz")
		r.play(10)
		r.tap("menu", "replay", way)
		r.wantText("Show the board?")
		if r.showsTiles() || len(r.thinker.pending) > 0 {
			t.Errorf("%s gives the board away", way)
		}
	}
}

func TestAFriendsDailyGivesItsTilesOnlyForTheFirstTry(t *testing.T) {
	friend, r := newRig(t), newRig(t)
	friend.current.PlayDaily(friend.must)
	friend.play(5)
	replay, err := friend.current.Game().Record().MarshalText()
	r.stack.Receive(ui.File{Name: ui.LinkName, Data: replay}, err)
	r.tap("try", "tiles-same")
	r.wantText("will not rank")
	r.tapAfterReading("agree")
	r.current.PlayDaily(r.must)
	if !r.current.Game().Notes.Assisted {
		t.Error("the first try is not marked")
	}
}

func TestKeysGoToEveryMistakeAndTheChartZooms(t *testing.T) {
	r := newRig(t)
	r.play(core.MaxMoves)
	r.tap("card-review")
	r.thinker.answer(core.MaxMoves)
	r.tap("every-move")
	r.stack.Handle(ui.Intent{Kind: ui.PageToEnd, Number: 1})
	whole := *r.node("scrubber").Slider
	if len(whole.Stops) < 2 || len(r.node("scrubber").Chart.Marks) != len(whole.Stops) {
		t.Fatalf("the mistakes are %v", whole.Stops)
	}
	for _, want := range slices.Backward(whole.Stops) {
		r.stack.Handle(ui.Intent{Kind: ui.ToMistake, Number: -1})
		if got := r.node("scrubber").Slider.Value; got != want {
			t.Fatalf("the key went to %d among %v", got, whole.Stops)
		}
	}
	r.tap("next-mistake")
	board := r.shownBoard()
	r.tap("zoom")
	if got := r.node("scrubber").Slider.Max; got != whole.Max/4 || r.shownBoard() != board || board != r.current.Game().StateAt(whole.Stops[1]).Board {
		t.Errorf("zoomed in, the chart has %d of %d moves, at %v", got, whole.Max, r.shownBoard())
	}
	r.stack.Handle(ui.Intent{Kind: ui.PageToEnd, Number: -1})
	r.stack.Handle(ui.Intent{Kind: ui.SetValue, Target: "scrubber", Number: 3})
	if r.shownBoard() != r.current.Game().StateAt(3).Board {
		t.Error("the chart has not followed the board")
	}
	r.key(ui.Menu)
	r.wantRest()
}

func TestArrowsMoveTheSliderAfterADrag(t *testing.T) {
	r := newRig(t)
	r.play(100)
	r.tap("menu", "replay", "speed", "scrubber")
	r.arrow(core.Right)
	r.arrow(core.Right)
	r.arrow(core.Left)
	r.wantText("Move 52 of 100")
}

func TestALinkedGameOnAPhoneGivesItsModeMarksAndTime(t *testing.T) {
	friend, r := newRig(t), newRig(t)
	friend.choosePreset("hundred")
	friend.play(70)
	friend.current.Assist()
	replay, err := friend.current.Game().Record().MarshalText()
	r.stack.Resize(ui.NewViewport(320, 480, 1, ui.Insets{}))
	r.stack.Receive(ui.File{Name: ui.LinkName, Data: replay}, err)
	r.wantText("A game from a link", "Hundred 4×4", "Assisted after", lang.English().Clock(session.Millis(friend.current.Game().Notes.PlayedMillis)))
}

func TestWhatHappensIsPlayedOnceAndGivesItsFigure(t *testing.T) {
	r := reviewOfABlunder(t)
	r.tap("every-move", "show")
	r.wantText("Thinking")
	r.thinker.answer(core.MaxMoves)
	for range 40 {
		r.wait(time.Second)
	}
	r.wantText("The board is stuck within 1 move", "100%", "No moves left")
	if !r.node("after-left").Board.Board.Stuck() || r.node("after-right").Board.Board.Stuck() {
		t.Error("the two games do not show the difference")
	}
	r.wantRest()
}

func TestATapOnAHintShowsWhatHappensAndLeavesTheGameAlone(t *testing.T) {
	r := newRig(t)
	r.setUp(onlyRightSurvives)
	r.tap("hint")
	r.thinker.answer(1)
	r.tap("hint-line")
	r.wantText("Go left", "Go right")
	r.tap("back")
	r.wantRest()
	if !r.has("advice-right") || r.state().Moves != 0 {
		t.Errorf("back on the board, the game is at %+v", r.state())
	}
}
