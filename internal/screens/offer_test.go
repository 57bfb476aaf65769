//go:build !js

package screens_test

import (
	"testing"

	"twenty48/internal/screens/dialog"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

const mintTheme = `{"name": "Mint", "colors": {"page": "#dfe"}}`

func textFile(text string) ui.File { return ui.File{Data: []byte(text)} }

// accept agrees to import what is on offer.
func (r *rig) accept() {
	r.Helper()
	r.wait(dialog.GuardTime)
	r.tap("accept")
}

// take drops a file on the game, and agrees to import it.
func (r *rig) take(file ui.File) {
	r.Helper()
	r.stack.Receive(file, nil)
	r.accept()
}

func (r *rig) hasMintTheme() bool { return r.stack.Scene().Theme.Color(theme.Page).R == 0xdd }

func TestWhatIsDroppedIsShownAndChangesNothingUnlessAccepted(t *testing.T) {
	other := newRig(t)
	other.play(60)
	for text, want := range map[string][]string{
		`{"board":[[2,0,0],[0,4,0]],"score":1200}`: {"Import a game?", "2×3", "1,200"},
		"20261226":                            {"2×4", "read as a hex position"},
		`{"finalBoard":{"pieces":[1,0,0,3]}}`: {"2×2", "only the final board", "no starting tile"},
		mintTheme:                             {"Import a theme?", "Mint"},
		string(other.backupFile()):            {"Import a backup?", "1 game"},
	} {
		r := newRig(t)
		r.play(5)
		before := string(r.backupFile())
		r.stack.Receive(textFile(text), nil)
		r.wantText(want...)
		r.wait(dialog.GuardTime)
		r.tap("decline")
		if after := string(r.backupFile()); after != before || r.hasMintTheme() || r.root().Find("accept") != nil {
			t.Errorf("%.30q was declined, but the data went from %s to %s", text, before, after)
		}
	}
}

func TestTheOfferDrawsTheBoardThatWasRead(t *testing.T) {
	r := newRig(t)
	r.stack.Receive(textFile("2 . 8\n. 4 ."), nil)
	var drawn []string
	for n := range r.root().All() {
		if n.Board != nil {
			drawn = append(drawn, n.Board.Board.String())
		}
	}
	if len(drawn) != 1 || drawn[0] != "2,0,8/0,4,0" {
		t.Errorf("the boards on the screen are %q", drawn)
	}
}

func TestADoubleTapDoesNotAnswerAnOffer(t *testing.T) {
	r := newRig(t)
	r.stack.Receive(textFile(mintTheme), nil)
	r.tap("accept")
	if r.hasMintTheme() {
		t.Error("a tap at the instant of the offer accepted it")
	}
}

func TestEachOfSeveralDroppedFilesIsOffered(t *testing.T) {
	other := newRig(t)
	other.play(60)
	r := newRig(t)
	for _, text := range []string{mintTheme, "2,0/0,4", string(other.backupFile())} {
		r.stack.Receive(textFile(text), nil)
	}
	for range 3 {
		r.accept()
	}
	if got := r.state().Board.String(); got != "2,0/0,4" || !r.hasMintTheme() || r.root().Find("new-game") == nil {
		t.Errorf("the board is %s, and the screen says %s", got, r.text())
	}
}

func TestAnObjectWithOnlyANameIsNoThemeWhenPasted(t *testing.T) {
	r := newRig(t)
	r.take(textFile(mintTheme))
	r.host.clipboard = `{"name":"Anna"}`
	r.key(ui.Paste)
	r.wantText("not a saved game, a backup or a theme")
	if !r.hasMintTheme() {
		t.Error("the player's theme is gone")
	}
}

func TestLoadAThemeTakesOnlyThemes(t *testing.T) {
	for text, want := range map[string]string{
		"2,0/0,4":                      "this is not a theme",
		`{"board":[[2,0],[0,4]]}`:      `the key "board" is unknown`,
		`{"name":"Mint","colours":{}}`: `the key "colours" is unknown`,
		mintTheme:                      "The theme is in use.",
	} {
		r := newRig(t)
		before := r.state()
		r.host.saved = textFile(text)
		r.tap("menu", "settings", "load-theme")
		r.wantText(want)
		if r.state() != before || r.hasMintTheme() != (text == mintTheme) {
			t.Errorf("%s: the game is at %+v, and the theme is in use: %t", text, r.state(), r.hasMintTheme())
		}
	}
}
