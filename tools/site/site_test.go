package main

import (
	"bytes"
	"io"
	"io/fs"
	"log"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/andybalholm/brotli"

	"twenty48/internal/build/ownedition"
	"twenty48/internal/ui/typeface"
)

func TestMain(m *testing.M) {
	if err := enterGameFolder(); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// sketch returns the real page around stand-ins for the programs and the model.
func sketch(t *testing.T, game string) *inputs {
	t.Helper()
	face, err := typeface.Load()
	must(t, err)
	own, err := ownedition.Read(".")
	must(t, err)
	in := &inputs{
		edition: own,
		game:    packedProgram("twenty48", []byte(game), nil), workerProgram: packedProgram("worker", []byte("worker"), nil),
		models: map[string]part{"3x3": plain("3x3.model", []byte("small")), "4x4": plain("4x4.model", []byte("model"))}, face: face,
	}
	must(t, in.readSources())
	return in
}

func sketchSite(t *testing.T, game string) site {
	t.Helper()
	files, err := sketch(t, game).site(brotli.BestSpeed)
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

func TestServedBrotliHoldsWhatIsInsideTheGzip(t *testing.T) {
	dir := t.TempDir()
	must(t, sketchSite(t, "game").write(dir))
	request, answer := httptest.NewRequest(http.MethodGet, "/"+sketch(t, "game").game.Code.URL, nil), httptest.NewRecorder()
	request.Header.Set("Accept-Encoding", "br")
	siteHandler(os.DirFS(dir)).ServeHTTP(answer, request)
	if got, err := io.ReadAll(brotli.NewReader(answer.Body)); string(got) != "game" {
		t.Errorf("got %q (%v)", got, err)
	}
}

func TestSplitModule(t *testing.T) {
	const (
		start  = "\x00asm\x01\x00\x00\x00" + "\x01\x01\x00"
		module = start + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
		want   = "\x00ab\x00\x00c"
	)
	if code, memory, err := splitModule([]byte(module)); string(code) != start || string(memory) != want {
		t.Errorf("got %q and %q (%v), want %q and %q", code, memory, err, start, want)
	}
	if _, _, err := splitModule([]byte(module[:len(module)-1])); err == nil {
		t.Error("a module that is cut off was taken")
	}
}

func TestRebuildReplacesItsOwnEditionButNotAnEditedOne(t *testing.T) {
	dir := t.TempDir()
	picture := filepath.Join(dir, editionFolder, "2.png")
	build := func(edition string) error {
		t.Setenv("EDITION", edition)
		in := sketch(t, "game")
		files, err := in.site(brotli.BestSpeed)
		must(t, err)
		if err := writeEdition(dir, in.edition); err != nil {
			return err
		}
		return files.write(dir)
	}
	must(t, build("examples/otters"))
	for _, name := range []string{"index.html", "manifest.json"} {
		if text, _ := os.ReadFile(filepath.Join(dir, name)); !bytes.Contains(text, []byte(`"Otters 2048"`)) {
			t.Errorf("%s lacks the title", name)
		}
	}
	must(t, build(""))
	if _, err := os.Stat(picture); err == nil {
		t.Error("the plain site has the earlier edition's picture")
	}

	must(t, os.WriteFile(picture, []byte("mine"), 0o644))
	must(t, build(""))
	refusal := build("examples/otters")
	if kept, _ := os.ReadFile(picture); string(kept) != "mine" || refusal == nil {
		t.Errorf("the owner's picture is now %.20q (%v)", kept, refusal)
	}
}
