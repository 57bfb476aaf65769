//go:build !js

package main

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"twenty48/internal/ui/typeface"
)

// sketch returns the real page around stand-ins for the programs and the model.
func sketch(t *testing.T, game string) *ingredients {
	t.Helper()
	face, err := typeface.Load()
	must(t, err)
	in := &ingredients{
		game: packed("twenty48.wasm", []byte(game)), workerProgram: packed("worker.wasm", []byte("worker")),
		models: map[string]part{"3x3": plain("3x3.model", []byte("small")), "4x4": plain("twenty48.model", []byte("model"))}, face: face,
	}
	must(t, in.joinSources())
	return in
}

func sketchSite(t *testing.T, game string) site {
	t.Helper()
	files, err := sketch(t, game).site()
	must(t, err)
	return files
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestSameSourcesGiveTheSameBytes(t *testing.T) {
	if !maps.EqualFunc(sketchSite(t, "game"), sketchSite(t, "game"), bytes.Equal) {
		t.Error("two sites differ")
	}
	first, err := sketch(t, "game").oneFile()
	must(t, err)
	if second, _ := sketch(t, "game").oneFile(); !bytes.Equal(first, second) {
		t.Error("two files differ")
	}
}

func TestRebuildReplacesOnlyItsOwnFiles(t *testing.T) {
	dir, next := t.TempDir(), sketchSite(t, "next game")
	must(t, sketchSite(t, "game").write(dir))
	must(t, os.WriteFile(filepath.Join(dir, partsFolder, "my-notes.txt"), nil, 0o644))
	must(t, next.write(dir))

	got, err := fs.Glob(os.DirFS(dir), partsFolder+"/*")
	must(t, err)
	got = append(got, "index.html", "manifest.json", "service.js")
	want := append(slices.Collect(maps.Keys(next)), partsFolder+"/my-notes.txt")
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %v, want %v", got, want)
	}
}

func TestOneFileRefusesAScriptThatWouldEndEarly(t *testing.T) {
	in := sketch(t, "game")
	in.script = plain("page.js", []byte(`"</SCRIPT>"`))
	if _, err := in.oneFile(); err == nil || !strings.Contains(err.Error(), "</script") {
		t.Errorf("got %v", err)
	}
}

func TestJoinSegments(t *testing.T) {
	const (
		start  = "\x00asm\x01\x00\x00\x00" + "\x01\x01\x00"
		module = start + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
		want   = start + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c"
	)
	if got, l, err := joinSegments([]byte(module)); string(got) != want || l != (layout{CodeBytes: len(start), MemoryBytes: 6}) {
		t.Errorf("got %q, %+v (%v), want %q", got, l, err, want)
	}
	if _, _, err := joinSegments([]byte(module[:len(module)-1])); err == nil {
		t.Error("a module that is cut off was taken")
	}
}

func TestOnlyWholeLinesOfCommentLeaveTheScript(t *testing.T) {
	const code = `fetch("https://example.org"); // why` + "\n"
	if got := string(withoutComments([]byte("// what\n  // how\n" + code))); got != "\n\n"+code {
		t.Errorf("got %q", got)
	}
}
