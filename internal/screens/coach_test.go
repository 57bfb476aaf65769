//go:build !js

package screens_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/coach/thinker"
	"twenty48/internal/session"
	"twenty48/internal/ui"
)

// fakeThinker is the real general player, but it answers only when told to.
type fakeThinker struct {
	player  *ai.Player
	status  thinker.Status
	pending []*question
	posted  func() // what the inbox does after each answer
}

type question struct {
	thinker.Request
	answer func(int, []ai.Advice)
	done   int
	// playOut, if not nil, answers in one step, and the question has no boards.
	playOut func()
}

func (f *fakeThinker) Status() thinker.Status { return f.status }

func (f *fakeThinker) Think(request thinker.Request, answer func(int, []ai.Advice)) (cancel func()) {
	return f.ask(&question{Request: request, answer: answer})
}

func (f *fakeThinker) PlayOut(fork coach.Fork, answer func(coach.PlayOuts)) (cancel func()) {
	return f.ask(&question{playOut: func() { answer(fork.PlayOut(context.Background(), f.player, func() {})) }})
}

func (f *fakeThinker) ask(q *question) (cancel func()) {
	f.pending = append(f.pending, q)
	return func() { f.pending = slices.DeleteFunc(f.pending, func(other *question) bool { return other == q }) }
}

// answer rates so many boards, or fewer if no more are asked about.
func (f *fakeThinker) answer(boards int) {
	for ; boards > 0 && len(f.pending) > 0; boards-- {
		q := f.pending[0]
		q.done++
		if q.done >= len(q.Boards) {
			f.pending = f.pending[1:]
		}
		if q.playOut != nil {
			q.playOut()
		} else {
			q.answer(q.done-1, []ai.Advice{f.player.AdviseUnder(context.Background(), q.Boards[q.done-1], q.Deal, ai.Limit{Depth: 2})})
		}
		f.posted()
	}
}

func TestHintShowsOneMoveAndWhyUntilTheBoardChanges(t *testing.T) {
	r := newRig(t)
	r.setUp(onlyRightSurvives)
	r.tap("hint")
	r.thinker.answer(1)
	r.wantText("Going right cannot leave you stuck, and going left can.")
	if r.has("advice-left") || !r.has("advice-right") || !r.current.Game().Notes.Assisted {
		t.Errorf("the screen says:\n%s", r.text())
	}
	r.arrow(core.Right)
	if r.has("advice-right") || r.has("hint-line") || !r.has("new-game") {
		t.Error("the hint outlived its board")
	}
}

func TestAShortHintMovesNothingElse(t *testing.T) {
	r := newRig(t)
	r.setUp(midGame)
	score, board := r.node("score").Rect, r.node("board").Rect
	r.tap("hint")
	r.thinker.answer(1)
	if !r.has("hint-line") || r.node("score").Rect != score || r.node("board").Rect != board {
		t.Errorf("the score went from %v to %v, and the board from %v to %v", score, r.node("score").Rect, board, r.node("board").Rect)
	}
}

const onlyRightSurvives = "32,128,16/64,8,8/128,32,256"

func TestHintForABoardThatHasChangedIsDropped(t *testing.T) {
	r := newRig(t)
	r.key(ui.Hint)
	r.play(1)
	r.thinker.answer(1)
	if r.has("hint-line") || r.current.Game().Notes.Assisted {
		t.Error("a late hint was shown, or marked the game")
	}
}

func (r *rig) tapAfterReading(ids ...string) {
	for _, id := range ids {
		r.wait(time.Second)
		r.tap(id)
	}
}

func TestHelpLeavesAFinishedResultAsItWas(t *testing.T) {
	r := newRig(t)
	r.finish()
	end := session.Summarize(r.current.Game())
	r.key(ui.Undo)
	r.key(ui.Hint)
	r.thinker.answer(1)
	r.tap("menu", "choose", "autoplay", "start")
	r.thinker.answer(1)
	if top := r.current.Library().Records(end.Rules).Top; len(top) != 1 || top[0] != end || !r.current.Game().Notes.Autoplayed {
		t.Errorf("the game ended as %+v, but the top ten is %+v", end, top)
	}
}

func TestAQuestionIgnoresTheKeyThatFollowsAtOnce(t *testing.T) {
	r := newRig(t)
	r.join()
	r.play(60)
	r.key(ui.Hint)
	r.key(ui.Press)
	if !r.has("agree") {
		t.Error("the question was answered before it could be read")
	}
}

func TestAReviewThatCannotStartMarksNothing(t *testing.T) {
	r := newRig(t)
	r.join()
	r.play(60)
	r.thinker.status = thinker.Status{Fault: errors.New("no worker"), Broken: true}
	r.tapAfterReading("menu", "replay", "review", "agree")
	r.wantText("The AI cannot start.")
	if r.current.Game().Notes.Assisted {
		t.Error("the game is marked")
	}
}

func TestGameWellUnderWayAsksOnce(t *testing.T) {
	r := newRig(t)
	r.join()
	r.play(60)
	r.tapAfterReading("hint", "decline")
	if len(r.thinker.pending) > 0 || r.current.Game().Notes.Assisted {
		t.Fatal("No did not mean no")
	}
	r.tapAfterReading("hint", "agree")
	r.thinker.answer(1)
	r.tap("hint")
	if r.has("agree") || r.current.Game().Notes.UnassistedScore != r.state().Score {
		t.Error("it asked twice, or did not mark the game")
	}
	for _, answers := range [][]string{{"agree-always"}, nil} {
		r.current.NewGame()
		r.play(60)
		r.tapAfterReading(append([]string{"menu", "replay", "review"}, answers...)...)
		r.thinker.answer(1)
		if !r.current.Game().Notes.Assisted {
			t.Error("a review did not mark the game in progress")
		}
		r.key(ui.Menu)
	}
}

func TestAutoplayKeepsItsPaceAndAnyInputTakesTheGameBack(t *testing.T) {
	for _, input := range []ui.Intent{{Kind: ui.Go}, {Kind: ui.Press, Device: ui.Gamepad}, {Kind: ui.PointerDown, Device: ui.Touch}, {Kind: ui.NewGame}, {Kind: ui.FullScreen}} {
		r := newRig(t)
		r.tap("menu", "choose", "autoplay", "pace-slow", "start")
		for range 20 {
			r.thinker.answer(5)
			r.wait(100 * time.Millisecond)
		}
		r.stack.Handle(input)
		r.thinker.answer(5)
		r.wait(time.Second)
		if r.state().Moves != 4 {
			t.Errorf("after %+v the game is at move %d", input, r.state().Moves)
		}
	}
}

func TestAutoplayPlaysThroughTheWinAndEntersNoRecord(t *testing.T) {
	r := newRig(t)
	r.tap("menu", "choose", "size-2x4", "menu", "choose", "autoplay", "pace-top", "start")
	for !r.current.Game().Won() {
		r.thinker.answer(core.MaxMoves)
		if !r.current.Game().Over() {
			t.Fatal("autoplay stopped before the end")
		}
		if !r.current.Game().Won() {
			r.wait(time.Second)
			r.tap("play-again", "menu", "choose", "autoplay", "start")
		}
	}
	records := r.current.Library().Records(r.current.Game().Rules())
	if r.current.Best() != 0 || len(records.Top) != 0 || records.Games != 0 {
		t.Errorf("the best is %d", r.current.Best())
	}
}

func TestAIsTroublesAreShown(t *testing.T) {
	r := newRig(t)
	r.thinker.status = thinker.Status{Loading: true, Progress: 0.5}
	r.key(ui.Hint)
	r.wantText("Loading the AI")
	r.thinker.status = thinker.Status{Fault: errors.New("the model is cut off")}
	r.wait(0)
	r.wantText("plays less well", "cut off")
	r.thinker.status = thinker.Status{Fault: errors.New("no worker"), Broken: true}
	r.wait(0)
	if strings.Contains(r.text(), "Thinking") {
		t.Error("the hint waits for ever")
	}
}
