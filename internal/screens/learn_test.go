//go:build !js

package screens_test

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"twenty48/assets"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/coach/lesson"
	"twenty48/internal/coach/puzzle"
	"twenty48/internal/coach/scripted"
	"twenty48/internal/library"
	"twenty48/internal/ui"
	"twenty48/internal/ui/lang"
	"twenty48/internal/ui/theme"
)

// On this board, down ends the game, and right is best.
const tightSpot = "32,16,8,4/64,64,4,32/128,32,16,8/0,16,32,256"

func learnViews() []view {
	return []view{
		{"learn", func(r *rig) { r.keepMistake(); r.tap("menu", "learn") }},
		{"learn-first", func(r *rig) { r.tap("menu", "learn", "lesson-join", "hint") }},
		{"learn-passed", func(r *rig) { r.tap("menu", "learn", "lesson-corner"); r.solveExercise() }},
		{"learn-alone", func(r *rig) {
			r.tap("menu", "learn", "lesson-pairs")
			for range 2 {
				r.solveExercise()
				r.tap("next")
			}
		}},
		{"learn-failed", func(r *rig) { r.tap("menu", "learn", "lesson-way-out"); r.arrow(core.Up) }},
		{"learn-arrows", func(r *rig) {
			r.current.Library().ChangeSettings(library.Settings{Arrows: library.On})
			r.tap("menu", "learn", "lesson-chain")
		}},
		{"learn-puzzle", func(r *rig) { r.tap("menu", "learn", "todays-puzzle") }},
		{"learn-puzzle-wrong", func(r *rig) { r.tap("menu", "learn", "puzzles"); r.arrow(r.wrongMove()) }},
		{"learn-endgame-right", func(r *rig) { r.tap("menu", "learn", "endgames"); r.arrow(r.solution()) }},
		{"learn-set-finished", func(r *rig) { r.tap("menu", "learn", "puzzles"); r.answerSet(true, false, true, true, true) }},
		{"learn-finale", func(r *rig) { r.finishCourse() }},
		{"learn-mistake", func(r *rig) {
			r.keepMistake()
			r.tap("menu", "learn", "mistakes")
			r.thinker.answer(core.MaxMoves)
			r.arrow(core.Right)
		}},
		{"learn-stopped", func(r *rig) { r.practiseFrom(tightSpot); r.arrow(core.Down); r.thinker.answer(core.MaxMoves) }},
		{"learn-practice", func(r *rig) { r.practiseFrom(midGame); r.tap("hint"); r.thinker.answer(core.MaxMoves) }},
	}
}

// replayFrom returns the replay of a game that starts on a board.
func (r *rig) replayFrom(text string, seed uint64) string {
	board, err := core.ParseBoard(text)
	r.must(err)
	replay, err := core.Record{Rules: core.RulesFor(board), Origin: core.Position, Seed: seed, Start: board}.MarshalText()
	r.must(err)
	return string(replay)
}

func (r *rig) keepMistake() {
	mistake := library.Mistake{Game: r.current.Game().Notes.ID, Move: 2, FoundUnix: r.now.Unix()}
	r.current.Library().Learn(library.Learning{Mistakes: map[string]library.Mistake{r.replayFrom(tightSpot, uint64(r.now.Unix())): mistake}})
}

// practiseFrom opens a coached game on a board.
func (r *rig) practiseFrom(text string) {
	r.current.Library().SaveCoached(library.CoachedGame{Replay: r.replayFrom(text, 1)}.Game())
	r.tap("menu", "learn", "practice")
}

func (r *rig) shownBoard() core.Board { return r.node("board").Board.Board }

// exercise returns the one that starts on the board that shows.
func (r *rig) exercise() lesson.Exercise {
	names, _ := fs.Glob(assets.OnDemand(), lesson.Folder+"/*") // the pattern is valid
	for _, name := range names {
		file, _ := fs.ReadFile(assets.OnDemand(), name) // Parse refuses an empty one
		l, err := lesson.Parse(file)
		r.must(err)
		for _, e := range l.Exercises {
			if e.Board == r.shownBoard().String() {
				return e
			}
		}
	}
	r.Fatalf("%s is in no lesson", r.shownBoard())
	return lesson.Exercise{}
}

func (r *rig) solveExercise() {
	e := r.exercise()
	for game := e.Start(); e.Test.Result(game) == lesson.UnderWay; {
		d, _ := e.Test.Solve(game)
		game.Move(d, nil)
		r.arrow(d)
	}
}

// passLesson plays the three boards of the lesson that is open.
func (r *rig) passLesson() {
	for step := range 3 {
		if step > 0 {
			r.tap("next")
		}
		r.solveExercise()
	}
}

// finishCourse passes the first lesson, as the only one that is left.
func (r *rig) finishCourse() {
	passed := map[string]bool{}
	for _, rule := range lesson.Course()[1:] {
		passed[string(rule)] = true
	}
	lib := r.current.Library()
	lib.Learn(library.Learning{Lessons: passed})
	delete(lib.Learning().Lessons, string(lesson.Join)) // the gallery comes here once for each language
	r.tap("menu", "learn", "next-lesson")
	r.passLesson()
	r.tap("next")
}

func (r *rig) hinted() core.Direction {
	for n := range r.root().All() {
		for _, d := range core.Directions() {
			if n.Role == ui.RoleImage && strings.HasSuffix(n.ID, "-"+d.String()) {
				return d
			}
		}
	}
	r.Fatalf("there is no hint on a screen that says:\n%s", r.text())
	return 0
}

var allPuzzles = sync.OnceValues(func() (puzzle.Collection, error) {
	file, _ := fs.ReadFile(assets.OnDemand(), puzzle.File) // Parse refuses an empty one
	return puzzle.Parse(file)
})

// puzzle returns the one on the screen.
func (r *rig) puzzle() puzzle.Puzzle {
	all, err := allPuzzles()
	r.must(err)
	id := puzzle.IDOf(r.shownBoard())
	for _, p := range all.Puzzles {
		if p.ID == id {
			return p
		}
	}
	r.Fatalf("%s is no puzzle", r.shownBoard())
	return puzzle.Puzzle{}
}

func (r *rig) solution() core.Direction { return r.puzzle().Advice().Best }

// answerSet gives right or wrong answers to puzzles, and returns their boards.
func (r *rig) answerSet(answers ...bool) (boards []core.Board) {
	for _, isRight := range answers {
		boards = append(boards, r.shownBoard())
		if isRight {
			r.arrow(r.solution())
		} else {
			r.arrow(r.wrongMove())
			r.tap("reveal")
		}
		r.tap("next")
	}
	return boards
}

// wantMark checks the colour and the icon of the coach's verdict.
func (r *rig) wantMark(ink theme.Ink, shape ui.Shape) {
	r.Helper()
	for n := range r.node("comment").All() {
		if n.Icon != nil && n.Icon.Shape == shape && n.Fill == ink {
			return
		}
	}
	r.Errorf("the mark %d is not on a screen that says:\n%s", shape, r.text())
}

func (r *rig) wrongMove() core.Direction {
	legal := scripted.Legal(r.shownBoard())
	if legal[0] == r.solution() {
		return legal[1]
	}
	return legal[0]
}

func TestAGamepadPlaysEveryLessonAndTheOwnGameStays(t *testing.T) {
	r := newRig(t)
	r.play(9)
	own := r.state()
	r.tap("menu", "learn")
	press := func() { r.stack.Handle(ui.Intent{Kind: ui.Press, Device: ui.Gamepad}) }
	for range 8 * 3 {
		press()
		r.solveExercise()
		r.wantText("Well done!")
		r.wantMark(theme.Right, ui.IconCheck)
	}
	press()
	r.wantText("You have finished the course!")
	press()
	if r.state() != own || r.shownBoard() != own.Board {
		t.Errorf("the game was %v, and is %v", own, r.state())
	}
	r.tap("menu", "learn")
	r.wantText("8 of 8 passed")
}

func TestALessonsLastBoardHasNoPromptsAndAlonePassesIt(t *testing.T) {
	r := newRig(t)
	r.tap("menu", "learn", "lesson-corner")
	for range 2 {
		r.wantText("Keep the corner", "Left and down never move it")
		for r.has("hint") {
			r.key(ui.Hint)
			r.arrow(r.hinted())
		}
		r.tap("next")
	}
	r.key(ui.Hint)
	if r.has("hint") || r.has("advice-down") || r.has("advice-left") || strings.Contains(r.text(), "Left and down") || len(r.current.Library().Learning().Lessons) > 0 {
		t.Errorf("the progress is %v, on a screen that says:\n%s", r.current.Library().Learning(), r.text())
	}
	r.solveExercise()
	r.tap("done")
	r.wantText("1 of 8 passed")
}

func TestTheCourseEndsInAChainOfMergesUnlessMotionIsReduced(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		r := newRig(t)
		r.stack.SetSystem(ui.System{ReducedMotion: reduced})
		r.finishCourse()
		top := func() int64 { return r.node("finale").Board.Board.Top().Value() }
		if (top() == 2048) != reduced {
			t.Errorf("with reduced motion %t, it starts at %d", reduced, top())
		}
		for range 8 {
			r.wait(time.Second)
		}
		if top() != 2048 {
			t.Errorf("it ends at %d", top())
		}
	}
}

func TestLearnLeadsWithTheNextThingToDo(t *testing.T) {
	r := newRig(t)
	wantLead := func(id string) {
		t.Helper()
		r.openScreens()
		r.tap("menu", "learn")
		if lead := r.node(id); lead.Fill != theme.Accent || lead.Rect.Y > r.node("practice").Rect.Y {
			t.Errorf("%s does not lead on a screen that says:\n%s", id, r.text())
		}
	}
	wantLead("next-lesson")
	r.wantText("Lesson 1\nSlide and join")
	r.openScreens()
	r.finishCourse()
	wantLead("practice")
	r.keepMistake()
	wantLead("mistakes")
}

func TestAFailedLessonSaysWhyAndCanBeUndone(t *testing.T) {
	r := newRig(t)
	r.tap("menu", "learn", "lesson-corner")
	start := r.shownBoard()
	r.touch(ui.PointerDown, 0, ui.Point{X: 100, Y: 300})
	r.wantText("Make 64")
	r.touch(ui.PointerMove, 0, ui.Point{X: 200, Y: 300})
	r.wantText("The 32 is out of the bottom left corner.") // before the finger lifts
	r.wantMark(theme.Wrong, ui.IconClose)
	r.touch(ui.PointerUp, 0, ui.Point{X: 200, Y: 300})
	r.tap("undo")
	if r.shownBoard() != start || len(r.current.Library().Learning().Lessons) > 0 {
		t.Errorf("the board is %s, with the progress %v", r.shownBoard(), r.current.Library().Learning())
	}
}

func TestANewcomerIsOfferedTheFirstLessonOnce(t *testing.T) {
	ignores, takes := newRig(t), newRig(t)
	ignores.play(20)
	if ignores.has("first-lesson") || ignores.host.loads > 0 {
		t.Errorf("a player who has scored has the offer, or %d loads", ignores.host.loads)
	}
	takes.tap("first-lesson")
	takes.wantText("Slide and join", "Swipe to move.")
	takes.key(ui.Back)
	if takes.has("first-lesson") || !takes.has("score") {
		t.Errorf("after the lesson, the screen says:\n%s", takes.text())
	}
}

func TestTheOfferOfALessonFits(t *testing.T) {
	r := newRig(t)
	for _, language := range lang.All() {
		r.current.Library().ChangeSettings(library.Settings{Language: language.Tag()})
		for _, size := range [][2]int{{320, 480}, {480, 320}, {390, 760}} {
			r.stack.Resize(ui.NewViewport(size[0], size[1], 1, ui.Insets{}))
			for _, fault := range r.misfits(r.node("first-lesson"), r.stack.Scene().Viewport.Bounds) {
				t.Errorf("%s at %v: %s", language.Tag(), size, fault)
			}
		}
	}
}

func TestEveryLessonFitsInEveryLanguage(t *testing.T) {
	r := newRig(t)
	for _, language := range lang.All() {
		r.current.Library().ChangeSettings(library.Settings{Language: language.Tag()})
		for _, rule := range lesson.Course() {
			r.tap("menu", "learn", "lesson-"+string(rule))
			for _, size := range [][2]int{{480, 320}, {320, 480}} {
				r.stack.Resize(ui.NewViewport(size[0], size[1], 1, ui.Insets{}))
				for _, fault := range r.misfits(r.root(), r.stack.Scene().Viewport.Bounds) {
					t.Errorf("%s, %s at %v: %s", language.Tag(), rule, size, fault)
				}
			}
			r.key(ui.Menu)
		}
	}
}

func TestLearnSaysWhenItCannotLoadAndTriesAgain(t *testing.T) {
	r := newRig(t)
	r.host.offline = true
	r.tap("menu", "learn")
	r.wantText("could not be loaded", "no connection")
	r.host.offline = false
	r.key(ui.Back)
	r.tap("puzzles", "back", "lesson-join")
	if r.host.loads != 2 {
		t.Errorf("it loaded %d times", r.host.loads)
	}
}

func TestOnlyAPuzzlesFirstTryMovesTheRating(t *testing.T) {
	r := newRig(t)
	r.tap("menu", "learn", "puzzles")
	first, right := r.shownBoard(), r.solution()
	r.arrow(r.wrongMove())
	r.wantText("rating −")
	r.wantMark(theme.Wrong, ui.IconClose)
	if r.has("next") || strings.Contains(r.text(), "Going "+right.String()) {
		t.Errorf("a miss gives the answer away:\n%s", r.text())
	}
	r.tap("again")
	r.arrow(right)
	r.wantText("Yes, that is the best move.", "Going "+right.String(), "rating −")
	r.wantMark(theme.Right, ui.IconCheck)
	r.tap("next")
	if r.shownBoard() == first {
		t.Error("the next puzzle is the same")
	}
	r.arrow(r.solution())
	if tries := r.current.Library().Learning().Puzzles; tries[puzzle.IDOf(first)].Right || len(tries) != 2 {
		t.Errorf("the tries are %v", tries)
	}
}

func TestASetOfFiveEndsAndAMissReturnsOnALaterDay(t *testing.T) {
	r := newRig(t)
	r.tap("menu", "learn", "puzzles")
	missed := r.answerSet(true, false, true, true, true)[1]
	r.wantText("4 of 5", "rating +", "come back another day")
	r.tap("more")
	if slices.Contains(r.answerSet(true, true, true, true, true), missed) {
		t.Error("a miss returns on the same day")
	}
	r.wantText("5 of 5")
	for day, returns := range []bool{true, false} {
		r.wait(24 * time.Hour)
		r.tap("more")
		if strings.Contains(r.text(), "You missed this one") != returns || slices.Contains(r.answerSet(true, true, true, true, true), missed) != returns {
			t.Errorf("%d days later, that it returns is not %t", day+1, returns)
		}
	}
	r.tap("done")
	r.wantText("19 solved")
}

func TestEveryAnswerToEveryPuzzleShowsTheBoardThatItSpeaksOf(t *testing.T) {
	t.Parallel()
	r, seen := newRig(t), map[string]bool{}
	press := func(id string) { r.stack.Handle(ui.Intent{Kind: ui.Activate, Target: id}) }
	tryEveryMove := func() {
		p := r.puzzle()
		board, advice := p.Position(), p.Advice()
		seen[p.ID] = true
		want := func(d core.Direction, marks []core.Cell) {
			r.arrow(d)
			slid, _ := board.Slide(d, nil)
			if r.shownBoard() != slid || !slices.Equal(r.node("board").Marked, marks) || !r.has("what-happens") {
				t.Fatalf("%s, going %s, shows %s with %v:\n%s", board, d, r.shownBoard(), r.node("board").Marked, r.text())
			}
		}
		want(advice.Best, coach.Suggest(board, puzzle.Deal(), advice).Reason.Marks.Better)
		for _, d := range scripted.Legal(board) {
			if d != advice.Best {
				r.key(ui.Undo)
				want(d, coach.Judge(board, puzzle.Deal(), advice, d).Reason.Marks.Worse)
			}
		}
		press("reveal")
		press("next")
	}
	all, err := allPuzzles()
	r.must(err)
	r.tap("menu", "learn", "todays-puzzle")
	tryEveryMove()
	for _, kind := range []string{"puzzles", "endgames"} {
		for range (len(all.OfKind(kind == "endgames")) + puzzle.SetSize - 1) / puzzle.SetSize {
			press(kind)
			for range puzzle.SetSize {
				tryEveryMove()
			}
			press("done")
		}
	}
	if len(seen) != len(all.Puzzles) {
		t.Errorf("%d of %d puzzles were set", len(seen), len(all.Puzzles))
	}
}

func TestShowWhatHappensOpensFromAPuzzleAndFromAStop(t *testing.T) {
	r := newRig(t)
	r.tap("menu", "learn", "puzzles")
	start, miss, solution := r.shownBoard(), r.wrongMove(), r.solution()
	r.arrow(miss)
	r.tap("what-happens")
	if r.node("after-"+miss.String()).Board.Board != start || !r.has("after-"+solution.String()) {
		t.Errorf("it does not start from %s", start)
	}
	r.openScreens()
	r.practiseFrom(tightSpot)
	r.thinker.answer(core.MaxMoves)
	r.arrow(core.Down)
	r.tap("what-happens")
	if got := r.node("after-down").Board.Board.String(); got != tightSpot {
		t.Errorf("it starts from %s", got)
	}
}

func TestTodaysPuzzleIsEveryonesAndIsNotSolvedAfterAMiss(t *testing.T) {
	r, other := newRig(t), newRig(t)
	r.tap("menu", "learn", "todays-puzzle")
	other.tap("menu", "learn", "todays-puzzle")
	todays, solution := r.shownBoard(), r.solution()
	if other.shownBoard() != todays {
		t.Error("two players have different puzzles")
	}
	other.arrow(other.wrongMove())
	other.tap("again")
	other.arrow(solution)
	other.tap("next", "todays-puzzle")
	other.arrow(solution)
	other.tap("next")
	if label := other.node("todays-puzzle").Label; !strings.HasSuffix(label, "missed") || other.current.Library().Learning().PuzzleDay != 0 {
		t.Errorf("after a miss it says %q", label)
	}
	r.arrow(solution)
	r.tap("next")
	if label := r.node("todays-puzzle").Label; !strings.HasSuffix(label, "solved") {
		t.Errorf("after the solution it says %q", label)
	}
	r.tap("back")
	if r.node("daily-puzzle").Help != "Done" {
		t.Error("the menu does not tick the puzzle")
	}
	r.wait(24 * time.Hour)
	r.tap("daily-puzzle")
	if r.shownBoard() == todays {
		t.Error("tomorrow has the same puzzle")
	}
}

func TestAMissedMistakeReturnsOnALaterDayUntilItIsSolved(t *testing.T) {
	r := newRig(t)
	r.keepMistake()
	r.tap("menu", "learn", "mistakes")
	r.arrow(core.Down) // before the AI has answered
	r.wantText("Thinking…")
	r.thinker.answer(1)
	r.wantText("That is a blunder.", "Going down")
	r.tap("reveal", "next")
	r.wantText("come back tomorrow")

	r.wait(24 * time.Hour)
	r.tap("mistakes")
	r.thinker.answer(1)
	r.arrow(core.Right)
	r.tap("next")
	r.wait(24 * time.Hour)
	r.wantText("Review a game")
}

func TestAReviewsMistakesCanBeTriedAndLeadBackToIt(t *testing.T) {
	small := core.Classic(core.Size{Rows: 3, Cols: 3})
	for _, rules := range []core.Rules{small, small.WithMerge(core.Fibonacci)} {
		r := newRig(t)
		r.current.Choose(rules, func() {})
		r.finish()
		r.wait(time.Second)
		r.tap("card-review")
		r.thinker.answer(core.MaxMoves)
		learning := r.current.Library().Learning()
		if len(learning.Mistakes) == 0 || len(learning.Mistakes) > 5 {
			t.Fatalf("%v: %d mistakes are kept", rules, len(learning.Mistakes))
		}
		move := learning.Mistakes[learning.NewestMistakes()[0]].Move
		position, played := r.current.Game().StateAt(move).Board, r.current.Game().Record().Moves[move]
		r.tap("try-mistakes")
		if r.shownBoard() != position {
			t.Errorf("%v: %s is set for %s", rules, r.shownBoard(), position)
		}
		r.tap("to-review")
		r.wantText("Turning points")

		r.key(ui.Menu)
		r.tap("menu", "learn", "mistakes")
		r.thinker.answer(1)
		r.arrow(played)
		r.wantText("Show the answer")
		r.tap("to-review")
		r.thinker.answer(core.MaxMoves)
		r.wantText(fmt.Sprintf("Move %d: %s was a", move+1, played))
	}
}

func TestTheCoachStopsThePlayerAtAMistakeAndSetsNoRecord(t *testing.T) {
	r := newRig(t)
	own := r.state()
	r.practiseFrom(tightSpot)
	start := r.shownBoard()
	r.thinker.answer(1)
	r.arrow(core.Down)
	r.wantText("That is a blunder.", "Going down")
	if slid, _ := start.Slide(core.Down, nil); r.shownBoard() != slid {
		t.Errorf("the coach speaks of %s, and shows %s", slid, r.shownBoard())
	}
	r.key(ui.Press)
	if r.shownBoard() != start {
		t.Fatalf("taking it back gives %s", r.shownBoard())
	}
	r.thinker.answer(1)
	r.arrow(core.Left)
	r.wantText("Mind your corner.", "pulls the 256 out")
	r.tap("take-back")
	r.thinker.answer(1)
	r.arrow(core.Right)
	played := r.shownBoard()
	if r.has("take-back") || r.current.Best() != 0 || r.state() != own {
		t.Errorf("the best is %d, on a screen that says:\n%s", r.current.Best(), r.text())
	}
	r.openScreens()
	r.tap("menu", "learn", "practice")
	if r.shownBoard() != played || len(r.thinker.pending) == 0 {
		t.Errorf("the game goes on from %s, not %s", r.shownBoard(), played)
	}
}

func TestALateCoachGoesBackToTheMoveAndPlayingOnLosesNone(t *testing.T) {
	r := newRig(t)
	r.practiseFrom(midGame)
	stopped, _ := r.shownBoard().Slide(core.Right, nil)
	r.arrow(core.Right)
	r.arrow(core.Up)
	latest := r.shownBoard()
	r.thinker.answer(1)
	r.wantText("pulls the 1024 out of its corner")
	if r.shownBoard() != stopped {
		t.Errorf("the coach shows %s, not %s", r.shownBoard(), stopped)
	}
	r.tap("play-on")
	if r.shownBoard() != latest || !r.has("hint") {
		t.Errorf("play goes on from %s, not %s", r.shownBoard(), latest)
	}
}

func TestProgressGoesThroughABackup(t *testing.T) {
	old, r := newRig(t), newRig(t)
	old.keepMistake()
	old.tap("first-lesson")
	old.passLesson()
	old.openScreens()
	old.tap("menu", "learn", "todays-puzzle")
	old.arrow(old.wrongMove())
	r.tap("menu", "learn", "puzzles")
	r.arrow(r.solution())
	r.key(ui.Menu)
	r.take(ui.File{Data: old.backupFile()})
	r.wait(time.Minute)
	r.key(ui.Back)
	r.openScreens()
	r.tap("menu", "learn")
	r.wantText("1 of 8 passed", "1 solved", "missed", "1 position to try again")
}
