//go:build !js

package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// The tests of internal/ui/lang check that the fonts have every glyph.
func TestTheListsAndFontsAreThoseOfTheLanguagesFiles(t *testing.T) {
	t.Chdir("../../..")
	languages, err := readLanguages()
	if err != nil {
		t.Fatal(err)
	}
	files, err := lists(languages)
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range files {
		if got, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is out of date; run `make languages`", path)
		}
	}

	var want []string
	for _, f := range allFonts(languages) {
		want = append(want, filepath.Join("assets", f.path))
	}
	builtIn, _ := filepath.Glob("assets/fonts/*.otf") // the patterns are valid
	onDemand, _ := filepath.Glob("assets/fonts/*/*.otf")
	got := slices.Concat(builtIn, onDemand)
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("the fonts are %q, want %q; run `make languages`", got, want)
	}
}
