//go:build !js

package screens_test

import (
	"testing"

	"twenty48/internal/edition"
	"twenty48/internal/ui"
)

func TestEditionIsTheDefaultAndHidesWhatItNames(t *testing.T) {
	const settings = `{"version": 1, "title": "Otters", "names": {"2": "Pup"}, "hide": ["today", "learn"], "flags": {"lang": "de"}}`
	r := newRig(t)
	var err error
	r.config.Edition, err = edition.Parse([]ui.File{{Name: edition.SettingsFile, Data: []byte(settings)}}, edition.Pictures{})
	r.must(err)
	r.openScreens()
	r.wantText("Otters", "Menü")
	name := func() string { return r.stack.Scene().Theme.Tile(1).Name }
	if _, spoken := r.stack.Speech(); name() != "Pup" || spoken(1) != "2 Pup" || r.has("first-lesson") {
		t.Errorf("the 2 is called %q and %q, on a screen that says:\n%s", name(), spoken(1), r.text())
	}
	r.tap("menu")
	if r.has("daily-play") || r.has("learn") || !r.has("records") {
		t.Errorf("the menu says:\n%s", r.text())
	}
	r.tap("settings", "theme-clear", "language-en")
	r.wantText("Theme")
	if name() != "" {
		t.Error("the player cannot leave the edition's theme")
	}
	r.tap("theme-edition")
	if name() != "Pup" {
		t.Error("the player cannot go back to the edition's theme")
	}
}

func TestAnEditionsFaultsAreToldApart(t *testing.T) {
	const settings = `{"version": 1, "corner": 90, "tittle": "Otters"}`
	r := newRig(t)
	_, faults := edition.Parse([]ui.File{{Name: edition.SettingsFile, Data: []byte(settings)}}, edition.Pictures{})
	r.stack.WarnOfEdition(faults)
	r.wantText("Part of the edition was ignored.", "is unknown · edition.json: line 1: corner")
}
