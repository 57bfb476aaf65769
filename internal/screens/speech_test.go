//go:build !js

package screens_test

import (
	"strings"
	"testing"

	"twenty48/core"
	"twenty48/internal/ui"
	"twenty48/internal/ui/mirror"
)

func (r *rig) page() mirror.Page {
	scene := r.stack.Scene()
	speech, cellName := r.stack.Speech()
	return mirror.Describe(scene, speech, cellName)
}

func TestSpeechSaysWhatHappened(t *testing.T) {
	r := newRig(t)
	r.setUp("2,2,8,8/4,0,0,0/0,0,0,0/0,0,0,0")
	for _, step := range []struct {
		intent ui.Intent
		want   string
	}{
		{ui.Intent{Kind: ui.ReadRow}, "Row 1: 2, 2, 8, 8."},
		{ui.Intent{Kind: ui.ReadColumn}, "Column 1: 2, 4, empty, empty."},
		{ui.Intent{Kind: ui.ReadColumn, Number: 4}, "The board has 4 rows and 4 columns."},
		{ui.Intent{Kind: ui.Page, Number: -1}, "2, row 1, column 1"},
		{ui.Intent{Kind: ui.Page, Number: 1}, "2, row 1, column 2"},
		{ui.Intent{Kind: ui.Go, Direction: core.Up}, "Cannot go up."},
		{ui.Intent{Kind: ui.Go, Direction: core.Up}, "Cannot go up."},
		{ui.Intent{Kind: ui.Activate, Target: "go-left"}, "Merged into 4, 16. New "},
		{ui.Intent{Kind: ui.ReadScore}, "Score: 20"},
		{ui.Intent{Kind: ui.Undo}, "Move taken back."},
	} {
		before := r.page().Speech.Count
		r.stack.Handle(step.intent)
		if got := r.page().Speech; got.Count == before || !strings.HasPrefix(got.Words, step.want) {
			t.Errorf("after speech %d, %+v gives %+v, want %q", before, step.intent, got, step.want)
		}
	}
}

func TestTheMirrorHasEveryControlAndAFocus(t *testing.T) {
	r := seasonedRig(t)
	r.visit(func(name string) {
		page, keys := r.page(), map[string]int{}
		var count func(*mirror.Element)
		count = func(e *mirror.Element) {
			keys[e.Key]++
			if keys[e.Key] > 1 {
				t.Errorf("%s: two elements have the key %q", name, e.Key)
			}
			for _, child := range e.Children {
				count(child)
			}
		}
		count(page.Root)
		if keys[page.Focus] == 0 || page.Root.Label == "" {
			t.Errorf("%s: the title is %q, and the focus on %q", name, page.Root.Label, page.Focus)
		}
		for n := range r.root().Scope().All() {
			if n.Focusable() && keys[n.ID] == 0 {
				t.Errorf("%s: the mirror lacks %q", name, n.ID)
			}
		}
	})
}

func TestPagesDoubleTheirTextOnAPhone(t *testing.T) {
	r := newRig(t)
	r.stack.Resize(ui.NewViewport(390, 760, 1, ui.Insets{}))
	r.tap("menu")
	pixels := func() float64 { return r.node("settings").Children[1].Text.DrawSize * r.stack.Scene().Viewport.Scale }
	usual := pixels()
	r.stack.SetSystem(ui.System{TextScale: 2})
	if ratio := pixels() / usual; ratio < 1.999 || ratio > 2.001 {
		t.Errorf("the text has grown by %v", ratio)
	}
}
