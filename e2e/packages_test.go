package e2e

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// TestPackages runs `make dist` in fresh clones, so it sees only what is committed.
func TestPackages(t *testing.T) {
	dists, commit := makeDists(t, "umask 022; TZ=UTC make dist", "umask 077; TZ=Asia/Tokyo make dist")
	dist, again := dists[0], dists[1]
	t.Run("another folder, clock and umask give the same bytes", func(t *testing.T) {
		if first, second := outputOf(t, dist, "cat", "SHA256SUMS"), outputOf(t, again, "cat", "SHA256SUMS"); first != second {
			t.Errorf("one build gave\n%s\nand the other\n%s", first, second)
		}
	})
	t.Run("every package has its checksum", func(t *testing.T) { checksumsAreWhole(t, dist) })
	t.Run("every package has the licences", func(t *testing.T) { licencesAreWhole(t, dist) })
	t.Run("the archive plays", func(t *testing.T) { archivePlays(t, dist, commit) })
	t.Run("the web zip becomes an edition as the manual says", func(t *testing.T) {
		archive, err := zip.OpenReader(filepath.Join(dist, "twenty48-web.zip"))
		check(t, err)
		defer archive.Close()
		dir := t.TempDir()
		check(t, os.CopyFS(dir, archive))
		followEditionManual(t, filepath.Join(dir, "twenty48-web"))
	})
	t.Run("the .deb plays", func(t *testing.T) { debianPackagePlays(t, dist, commit) })
	t.Run("Windows has a program with a console and one without", func(t *testing.T) { windowsProgramsAreWhole(t, dist) })
	t.Run("the .app has both processors and its signature", func(t *testing.T) { macAppIsWhole(t, dist) })
}

// makeDists runs each command in a clone of its own, all at once, and returns their
// dist folders. The clones no longer exist then.
func makeDists(t *testing.T, commands ...string) (dists []string, commit string) {
	t.Helper()
	var builds sync.WaitGroup
	failures := make([]error, len(commands))
	for i, command := range commands {
		build, dist := exec.CommandContext(t.Context(), "sh", "-c", command), filepath.Join(t.TempDir(), "dist")
		build.Dir, commit = freshClone(t)
		dists = append(dists, dist)
		builds.Go(func() {
			if out, err := build.CombinedOutput(); err != nil {
				failures[i] = fmt.Errorf("%s: %w\n%s", command, err, out)
				return
			}
			failures[i] = errors.Join(os.Rename(filepath.Join(build.Dir, "dist"), dist), os.RemoveAll(build.Dir))
		})
	}
	builds.Wait()
	check(t, errors.Join(failures...))
	return dists, commit
}

// unzipped returns a file in the folder that has its archive's name.
func unzipped(t *testing.T, dist, archive, name string) ([]byte, fs.FileMode) {
	t.Helper()
	files, err := zip.OpenReader(filepath.Join(dist, archive+".zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer files.Close()
	info, err := fs.Stat(files, archive+"/"+name)
	if err != nil {
		t.Fatal(err)
	}
	data, err := fs.ReadFile(files, archive+"/"+name)
	if err != nil {
		t.Fatal(err)
	}
	return data, info.Mode()
}

func checksumsAreWhole(t *testing.T, dist string) {
	checked := outputOf(t, dist, "env", "LC_ALL=C", "sha256sum", "--check", "SHA256SUMS")
	for _, end := range []string{
		"-linux-amd64.tar.gz", "-linux-arm64.tar.gz", "-linux-amd64.deb", "-linux-arm64.deb",
		"-windows-amd64.zip", "-macos.zip", "-web.zip", ".html",
	} {
		if !strings.Contains(checked, "twenty48"+end+": OK") {
			t.Errorf("twenty48%s is not among\n%s", end, checked)
		}
	}
}

func licencesAreWhole(t *testing.T, dist string) {
	texts := map[string]string{
		"Linux":    outputOf(t, dist, "tar", "-xzOf", "twenty48-linux-arm64.tar.gz", "twenty48-linux-arm64/LICENSES.txt"),
		"one file": outputOf(t, dist, "cat", "twenty48.html.LICENSES.txt"),
	}
	for archive, name := range map[string]string{
		"twenty48-windows-amd64": "LICENSES.txt",
		"twenty48-macos":         "twenty48.app/Contents/Resources/LICENSES.txt",
		"twenty48-web":           "LICENSES.txt",
	} {
		text, _ := unzipped(t, dist, archive, name)
		texts[archive] = string(text)
	}
	for where, text := range texts {
		for _, want := range []string{"The twenty48 authors", "LICENSE-Inter", "LICENSE-NotoSansCJK", "Go: LICENSE", "hajimehoshi/ebiten", "Apache License"} {
			if !strings.Contains(text, want) {
				t.Errorf("%s: the licences lack %q", where, want)
			}
		}
	}
}
