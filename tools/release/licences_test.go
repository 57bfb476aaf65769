package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

// moduleWith writes a module in which each file holds "text of" and its name.
func moduleWith(t *testing.T, path string, names ...string) *module {
	t.Helper()
	files := fstest.MapFS{}
	for _, name := range names {
		files[name] = &fstest.MapFile{Data: []byte("text of " + path + "/" + name)}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return &module{Path: path, Dir: dir}
}

func TestOnlyTheLicencesOfWhatIsLinkedAreGathered(t *testing.T) {
	library := moduleWith(t, "a", "LICENSE", "NOTICE.md", "used/COPYING", "used/license.go", "used/deep/x.go", "unused/LICENSE")
	own := moduleWith(t, "z", "LICENSE", "assets/fonts/LICENSE-Font.txt", "assets/fonts/font.otf")
	own.Main = true
	text, err := gatherLicences([]linkedPackage{
		{Dir: library.Dir, Module: library},
		{Dir: filepath.Join(library.Dir, "used", "deep"), Module: library},
		{Dir: filepath.Join(own.Dir, "assets"), EmbedFiles: []string{"fonts/font.otf"}, Module: own},
	})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for line := range strings.Lines(string(text)) {
		if name, ok := strings.CutPrefix(line, "text of "); ok {
			got = append(got, strings.TrimSpace(name))
		}
	}
	if got, want := strings.Join(got, " "), "z/LICENSE z/assets/fonts/LICENSE-Font.txt a/LICENSE a/NOTICE.md a/used/COPYING"; got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestAModuleWithoutALicenceStopsTheRelease(t *testing.T) {
	m := moduleWith(t, "nameless", "x.go")
	if _, err := gatherLicences([]linkedPackage{{Dir: m.Dir, Module: m}}); err == nil || !strings.Contains(err.Error(), "nameless has no licence") {
		t.Errorf("got %v", err)
	}
}
