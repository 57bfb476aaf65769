//go:build !js

package screens_test

import (
	"strings"
	"testing"
	"time"

	"twenty48/core"
	"twenty48/internal/coach/scripted"
	"twenty48/internal/library"
	"twenty48/internal/session"
	"twenty48/internal/ui"
)

const (
	earnsARemoval = "256,256,0,0/2,4,8,2/0,0,0,0/0,0,0,0"
	stuckBoard    = "2,4,8,16/4,8,16,32/8,16,32,64/16,32,64,128"
)

func powerViews() []view {
	return []view{
		{"power", func(r *rig) { r.tap("menu", "choose", "mode-power"); r.current.NewGame(); r.play(40); r.tap("undo") }},
		{"power-help", func(r *rig) { r.setUpWithPowerUps(midGame); r.tap("menu", "settings", "help"); r.arrow(core.Down) }},
		{"power-picking", func(r *rig) { r.setUpWithPowerUps(midGame); r.tap("swap", "tap-cell-3-2") }},
		{"power-stuck", func(r *rig) { r.setUpWithPowerUps(stuckBoard) }},
		{"power-arrows", func(r *rig) { r.tap("menu", "settings", "arrows-on"); r.key(ui.Menu); r.setUpWithPowerUps(midGame) }},
		{"power-hint", func(r *rig) { r.setUpWithPowerUps(midGame); r.tap("hint"); r.thinker.answer(1) }},
		{"power-win", func(r *rig) { r.setUpWithPowerUps(aboutToWin); r.current.Move(core.Left) }},
		{"power-replay", func(r *rig) {
			r.setUpWithPowerUps(earnsARemoval)
			r.current.Move(core.Left)
			r.tap("swap", "tap-cell-1-1", "tap-cell-2-2", "remove", "tap-cell-2-1", "menu", "replay")
		}},
	}
}

func (r *rig) setUpWithPowerUps(text string) {
	board, err := core.ParseBoard(text)
	r.must(err)
	record := session.SetUp(board, 1)
	record.Rules.PowerUps = true
	r.current.Load(session.Replay(record))
}

func (r *rig) wantPowers(want core.Powers) {
	r.Helper()
	if got := r.state().Powers; got != want {
		r.Errorf("%v uses are left, want %v", got, want)
	}
}

func (r *rig) wantSpeech(part string) {
	r.Helper()
	if said := r.page().Speech.Words; !strings.Contains(said, part) {
		r.Errorf("the game says %q, want %q in it", said, part)
	}
}

func TestTheClassicGameHasNoPowerUps(t *testing.T) {
	r := newRig(t)
	r.play(5)
	before := r.text()
	r.key(ui.Swap)
	r.key(ui.Remove)
	if r.has("swap") || r.has("remove") || r.text() != before {
		t.Errorf("the screen says:\n%s", r.text())
	}
}

func TestEveryDeviceCanSwapAndRemove(t *testing.T) {
	byDirections := func(device ui.Device) func(*rig) {
		return func(r *rig) {
			press, right, down := ui.Intent{Kind: ui.Press}, ui.Intent{Kind: ui.Go, Direction: core.Right}, ui.Intent{Kind: ui.Go, Direction: core.Down}
			for _, intent := range []ui.Intent{{Kind: ui.Swap}, press, down, right, press, {Kind: ui.Remove}, down, right, right, press} {
				intent.Device = device
				r.stack.Handle(intent)
			}
		}
	}
	for name, choose := range map[string]func(*rig){
		"touch":    func(r *rig) { r.tap("swap", "tap-cell-1-1", "tap-cell-2-2", "remove", "tap-cell-2-3") },
		"keyboard": byDirections(ui.Keyboard),
		"gamepad":  byDirections(ui.Gamepad),
		"screen reader": func(r *rig) {
			for _, id := range []string{"swap", "cell-1-1", "cell-2-2", "remove", "cell-2-3"} {
				r.stack.Handle(ui.Intent{Kind: ui.Activate, Target: id})
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.setUpWithPowerUps(earnsARemoval)
			r.arrow(core.Left)
			r.wantSpeech("Remove: 1 of 2")
			want := r.state()
			want.Board = want.Board.With(core.Cell{}, 2).With(core.Cell{Row: 1, Col: 1}, 9).With(core.Cell{Row: 1, Col: 2}, 0)
			want.Powers = core.Powers{core.Undo: 2}
			if choose(r); r.state() != want || r.shownBoard() != want.Board {
				t.Errorf("got %+v, want %+v", r.state(), want)
			}
			r.wantSpeech("Every 8 removed.")
		})
	}
}

func TestChoosingTilesMovesNothingAndCanBeLeft(t *testing.T) {
	for name, leave := range map[string]func(*rig){
		"Back":         func(r *rig) { r.key(ui.Back) },
		"its own key":  func(r *rig) { r.key(ui.Swap) },
		"Cancel":       func(r *rig) { r.tap("cancel") },
		"a lost focus": func(r *rig) { r.stack.Suspend() },
	} {
		r := newRig(t)
		r.setUpWithPowerUps(earnsARemoval)
		before := r.state()
		r.tap("swap", "tap-cell-1-1", "tap-cell-1-2", "tap-cell-4-4") // an equal tile, and an empty cell
		r.drag(ui.Point{X: 100, Y: 300}, ui.Point{X: 250, Y: 300})
		if r.wantText("another number"); !r.stack.CanGoBack() {
			t.Error("a phone's Back would leave the game")
		}
		if leave(r); r.state() != before || !r.has("swap") {
			t.Errorf("after %s the game is %+v, and the screen says:\n%s", name, r.state(), r.text())
		}
	}
}

func TestUndoIsAPowerUpAndNoAssistance(t *testing.T) {
	r := newRig(t)
	r.current.Library().ChangeSettings(library.Settings{Undo: library.Off})
	r.tap("menu", "choose", "mode-power")
	r.play(10)
	r.key(ui.Undo)
	r.stack.Handle(ui.Intent{Kind: ui.Undo, Repeat: true})
	r.key(ui.Redo)
	r.wantPowers(core.Powers{1, 1, 0})
	r.tap("undo")
	r.key(ui.Undo)
	r.wantText("Make 128 to earn")
	if r.state().Moves != 8 || r.has("redo") {
		t.Errorf("%d moves are left", r.state().Moves)
	}
	r.play(20)
	if games := r.history(); len(games) != 1 || games[0].Assisted || !games[0].Counts() || r.current.Library().BestUnder(session.UsualRules()) != 0 {
		t.Errorf("the history is %+v", games)
	}
}

func TestAStuckPlayerIsOfferedAPowerUp(t *testing.T) {
	r := newRig(t)
	r.setUpWithPowerUps(stuckBoard)
	r.wantText("Use a power-up")
	r.wantSpeech("Use a power-up")
	if r.key(ui.Hint); r.has("play-again") || len(r.thinker.pending) > 0 {
		t.Error("the game is over, or the AI is asked for a move")
	}
	r.stack.Handle(ui.Intent{Kind: ui.Go, Device: ui.Gamepad})
	r.wantFocus("swap")
	r.tap("swap", "tap-cell-1-1", "tap-cell-4-4") // which does not help, but can be undone
	r.wantText("Use a power-up")
	r.tap("undo", "swap", "tap-cell-1-1", "tap-cell-4-4", "undo", "swap", "tap-cell-1-1", "tap-cell-4-4")
	if r.wait(time.Second); !r.has("play-again") {
		t.Errorf("with no power-up left, the screen says:\n%s", r.text())
	}
}

func TestAutoplayLeavesThePowerUpsToThePlayer(t *testing.T) {
	r := newRig(t)
	r.setUpWithPowerUps("8,8/32,64")
	r.tap("menu", "choose", "autoplay", "start")
	for range 3 {
		r.thinker.answer(1)
		r.wait(time.Second)
	}
	r.wantText("Use a power-up")
}

func TestAPowerUpOutlastsARestart(t *testing.T) {
	dir := t.TempDir()
	r := newRigIn(t, dir)
	r.setUpWithPowerUps(earnsARemoval)
	r.arrow(core.Left)
	r.tap("swap", "tap-cell-1-1", "tap-cell-2-2", "remove", "tap-cell-2-3", "undo")
	r.must(r.store.Flush())
	if again := newRigIn(t, dir); again.state() != r.state() {
		t.Errorf("got %+v, want %+v", again.state(), r.state())
	}
}

func TestAReplayShowsWhereAPowerUpWasUsed(t *testing.T) {
	r := newRig(t)
	r.setUpWithPowerUps(earnsARemoval)
	r.arrow(core.Left)
	r.tap("swap", "tap-cell-1-1", "tap-cell-2-2", "menu", "replay", "step-back")
	if r.has("uses") {
		t.Error("the swap shows before its move")
	}
	r.tap("step-forward")
	if r.wantSpeech("Used here: Swap"); !r.has("uses") || r.shownBoard() != r.state().Board {
		t.Errorf("the replay shows %v", r.shownBoard())
	}
}

func TestTheCoachDoesNotSayThatAGameEndedWhileAPowerUpIsLeft(t *testing.T) {
	r := newRig(t)
	r.setUpWithPowerUps(onlyRightSurvives)
	r.arrow(core.Left)
	r.wantText("Use a power-up")
	r.tap("menu", "replay", "review")
	r.thinker.answer(core.MaxMoves)
	r.wantText("as if there were no power-ups")
	r.wantNoText("led to the end")
	r.tap("turning-point-0")
	r.wantNoText("ended the game")
}

func TestAChallengeKeepsAnUndoThroughAReload(t *testing.T) {
	r := newRig(t)
	rules := session.UsualRules()
	rules.PowerUps = true
	link := string(library.ReplayOf(scripted.Play(scripted.Random, rules, 3, 30))) + "&challenge"
	r.followLink(link)
	r.tap("accept-challenge")
	r.pressAround(8)
	r.key(ui.Undo)
	board := r.shownBoard()
	r.openScreens()
	r.followLink(link)
	if r.shownBoard() != board || r.node("undo").Label != "Undo: 1 of 2" {
		t.Errorf("the race goes on from %v with %s", r.shownBoard(), r.node("undo").Label)
	}
}
