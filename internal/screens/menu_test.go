//go:build !js

package screens_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"twenty48/core"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

func TestEachSizeKeepsItsGame(t *testing.T) {
	r := newRig(t)
	r.play(12)
	want := r.state()
	r.tap("menu", "choose", "size-2x4")
	if r.current.Game().Rules().Target.Value() != 128 || r.current.Best() != 0 {
		t.Errorf("got %+v", r.current.Game().Rules())
	}
	r.tap("menu", "choose", "size-4x4")
	if r.state() != want {
		t.Error("the 4x4 game is gone")
	}
}

func TestOwnRulesStayPossibleAsTheBoardShrinks(t *testing.T) {
	r := newRig(t)
	r.tap("menu", "choose", "own-rules", "target-more", "start-more", "start-more", "start-more", "chance-2-less", "chance-2-less", "chance-2-less")
	r.tap("rows-less", "rows-less", "rows-less", "columns-less", "columns-less", "play")
	want := core.Rules{Size: core.Size{Rows: 2, Cols: 2}, StartTiles: 3, Target: 4}
	if got := r.current.Game().Rules(); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestOwnRulesChooseTheNewTilesAndTheDealer(t *testing.T) {
	r := newRig(t)
	r.tap("menu", "choose", "own-rules", "dealer-more", "chance-3-more", "chance-4-more")
	for range 20 { // the chances stop at 100% in all
		r.tap("chance-2-more")
	}
	r.tap("rows-less", "rows-less", "columns-less", "columns-less", "play")
	const want = "2x2/2/0.9/32/new-tiles=4:0.9,8:0.05,16:0.05/dealer=hostile"
	if got, _ := r.current.Game().Rules().MarshalText(); string(got) != want {
		t.Errorf("got %s", got)
	}
}

func TestUndoStaysUnderTheThumbWhenRedoAppears(t *testing.T) {
	r := newRig(t)
	r.play(5)
	before := r.node("undo").Rect
	r.tap("undo")
	if r.node("undo").Rect != before || r.state().Moves != 4 {
		t.Error("Undo has moved, or did nothing")
	}
	r.tap("redo")
	if !r.node("redo").Disabled || r.current.Game().Notes.Assisted {
		t.Error("redo did not take the stray tap back")
	}
	r.tap("redo")
	if len(r.thinker.pending) > 0 {
		t.Error("one tap too many asked for a hint")
	}
	r.play(1)
	if r.has("redo") {
		t.Error("Redo outlived a new move")
	}
}

func TestSettingsTakeEffect(t *testing.T) {
	r := newRig(t)
	r.setUp("8,8,0,0/0,0,0,0")
	r.current.Move(core.Left)
	r.tap("menu", "settings", "theme-dark", "motion-fast", "sound-on", "language-nb", "back", "back")
	r.host.notes = r.host.notes[1:] // the sample
	r.setUp("32,32,2,2/0,0,0,0")
	r.current.Move(core.Left)
	if scene := r.stack.Scene(); !scene.Theme.IsDark() || scene.Tempo != 2 || !slices.Equal(r.host.notes, []core.Tile{6}) || r.host.buzzes != 1 {
		t.Errorf("tempo %v, notes %v, %d buzzes", scene.Tempo, r.host.notes, r.host.buzzes)
	}
	r.wantText("Nytt spill")
}

func TestReplayPlaysPausesStepsAndScrubsWithoutTouchingTheGame(t *testing.T) {
	r := newRig(t)
	r.play(100)
	want := r.state()
	r.tap("menu", "replay", "play")
	for range 10 {
		r.wait(100 * time.Millisecond)
	}
	r.wantText("Move 4 of 100")
	r.tap("play", "step-forward", "step-forward", "step-back")
	r.wait(time.Second)
	r.wantText("Move 5 of 100")
	r.tap("scrubber")
	r.wantText("Move 51 of 100")
	r.tap("speed", "speed", "speed", "play")
	r.wait(time.Second)
	if _, due := r.stack.Tick(); !due.IsZero() || r.state() != want || r.current.Game().Notes.Assisted {
		t.Error("the replay is still running, or has changed the game")
	}
	r.wantText("100 moves")
}

func TestTryFromHereStartsAPracticeAndMarksTheGameInProgress(t *testing.T) {
	r := newRig(t)
	r.join()
	r.play(100)
	want := r.current.Game().StateAt(50)
	r.tapAfterReading("menu", "replay", "scrubber", "try", "tiles-same", "agree", "keep")
	if r.state() != want || r.current.Game().Record().Origin != core.Practice {
		t.Errorf("the practice is at %+v", r.state())
	}
	r.wait(time.Minute)
	r.tap("bring-back")
	if r.state().Moves != 100 {
		t.Errorf("the previous game is at %+v", r.state())
	}
	r.tap("new-game", "menu", "records")
	r.wantText("Assisted after")
}

func TestFinishedGameReopensFromTheHistory(t *testing.T) {
	r := newRig(t)
	r.play(core.MaxMoves)
	end := r.state()
	r.wantText("New best")
	r.tap("play-again", "menu", "records", "part-history", "game-0", "adopt")
	r.wait(time.Second)
	if strings.Contains(r.text(), "New best") {
		t.Error("an old best is called new")
	}
	r.tap("undo")
	if r.state().Moves != end.Moves-1 || r.has("card") {
		t.Errorf("the game is at %+v", r.state())
	}
}

func TestSharedGameArrivesByEveryWay(t *testing.T) {
	sender := newRig(t)
	sender.play(40)
	for way, receive := range map[string]func(*rig){
		"copy-text":   func(r *rig) { r.key(ui.Paste); r.accept() },
		"save-replay": func(r *rig) { r.tap("menu", "settings", "transfer", "open-file"); r.accept() },
		"copy-link": func(r *rig) {
			r.stack.Receive(ui.File{Name: ui.LinkName, Data: []byte(r.host.clipboard)}, nil)
			if r.state().Moves != 0 {
				t.Error("following a link replaced the player's game")
			}
			r.tap("adopt")
		},
	} {
		sender.tap("menu", "replay", "share")
		if way != "copy-link" {
			sender.tap("text-or-file")
		}
		sender.tap(way)
		sender.wait(time.Minute)
		sender.key(ui.Menu)
		r := newRig(t)
		*r.host = *sender.host
		receive(r)
		if r.state() != sender.state() || r.current.Best() != 0 {
			t.Errorf("by %s: got %+v with the best %d", way, r.state(), r.current.Best())
		}
	}
}

func TestResultPictureShowsTheGame(t *testing.T) {
	r := newRig(t)
	r.play(40)
	r.tap("menu", "replay", "share", "save-picture")
	scene, shown := r.host.scene, false
	for n := range scene.Root.All() {
		shown = shown || n.Board != nil && n.Board.Board == r.state().Board
	}
	if faults := r.misfits(scene.Root, scene.Viewport.Bounds); len(faults) > 0 || !shown {
		t.Errorf("board shown: %t; %v", shown, faults)
	}
}

func TestBackupCarriesGamesAndThemeToAnotherInstall(t *testing.T) {
	old := newRig(t)
	old.take(ui.File{Data: []byte(`{"name": "Mint", "colors": {"page": "#dfe"}}`)})
	old.play(40)
	old.tap("menu", "settings", "transfer", "export")

	r := newRig(t)
	r.take(old.host.saved)
	if page := r.stack.Scene().Theme.Color(theme.Page); r.state() != old.state() || r.current.Best() != old.current.Best() || page.R != 0xdd {
		t.Errorf("got %+v, the best %d and the page %v", r.state(), r.current.Best(), page)
	}
}

func TestBadImportNamesItsFaultAndChangesNothing(t *testing.T) {
	r := newRig(t)
	r.play(5)
	want, looks := r.state(), r.stack.Scene().Theme
	for data, cause := range map[string]string{
		"2,2/2,6":                        "6 is not a tile",
		`{"colors": {"page": "purple"}}`: `page: "purple" is not a colour`,
		strings.Repeat("\x00\x01", 99):   "mine.dat: ",
	} {
		r.stack.Receive(ui.File{Name: "mine.dat", Data: []byte(data)}, nil)
		r.wantText("cannot be imported", cause)
		if r.state() != want || r.stack.Scene().Theme != looks {
			t.Errorf("%.20q changed something", data)
		}
	}
}

func TestQuestionLeavesThePageUnderItWhereItWas(t *testing.T) {
	r := newRig(t)
	r.stack.Resize(ui.NewViewport(480, 320, 1, ui.Insets{}))
	r.meetRivals()
	r.join()
	r.finish()
	r.answerCalls()
	r.wait(time.Minute)
	r.tap("menu", "records", "part-shared")
	r.answerCalls()
	r.tap("remove-entry")
	under := r.node("content").Offset
	r.wait(time.Second)
	r.tap("decline")
	if under == 0 || under != r.node("content").Offset {
		t.Errorf("the page was at %v under the question, and is at %v", under, r.node("content").Offset)
	}
}

func TestGamepadOpensNoTextField(t *testing.T) {
	r := newRig(t)
	r.tap("menu", "settings", "leaderboard")
	r.stack.Handle(ui.Intent{Kind: ui.Press, Device: ui.Gamepad})
	r.wantText("To type")
	if r.stack.Typing() {
		t.Error("the field is open")
	}
	r.key(ui.Press)
	if !r.stack.Typing() {
		t.Error("the keyboard does not open the field")
	}
}

func TestTodaysListOpensWithTheFocusOnItself(t *testing.T) {
	r := newRig(t)
	r.meetRivals()
	r.tap("menu", "daily")
	r.stack.Handle(ui.Intent{Kind: ui.Activate, Target: "daily-list"})
	if focus := r.stack.Scene().Focused; focus != "part-shared" {
		t.Errorf("the focus is on %q", focus)
	}
}
