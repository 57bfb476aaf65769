//go:build !js

package wholefile_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"testing"

	"twenty48/internal/platform/wholefile"
)

var errFull = errors.New("the disk is full")

func text(s string) func(io.Writer) error { return wholefile.Bytes([]byte(s)) }

func failHalfway(to io.Writer) error { return errors.Join(text("ha")(to), errFull) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantFiles compares the working folder with a list of "name=content".
func wantFiles(t *testing.T, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(".")
	must(t, err)
	var got []string
	for _, entry := range entries {
		data, err := os.ReadFile(entry.Name())
		must(t, err)
		got = append(got, entry.Name()+"="+string(data))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestAFileIsReplacedWholeOrNotAtAll(t *testing.T) {
	for _, options := range []wholefile.Options{{}, {PartialSuffix: ".partial", SkipSync: true}} {
		t.Chdir(t.TempDir())
		must(t, options.Replace("game", text("a long old text")))
		if err := options.Replace("game", failHalfway); !errors.Is(err, errFull) {
			t.Errorf("%+v: the error is %v", options, err)
		}
		wantFiles(t, "game=a long old text")

		must(t, options.Replace("game", func(to io.Writer) error {
			err := text("new")(to)
			if meanwhile, _ := os.ReadFile("game"); string(meanwhile) != "a long old text" {
				t.Errorf("%+v: in mid-write the file holds %q", options, meanwhile)
			}
			return err
		}))
		wantFiles(t, "game=new")
	}
}

func TestThePartialFileOfACrashIsUsedAgain(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("game.partial", []byte("left by a crash"), 0o600))
	must(t, wholefile.Options{PartialSuffix: ".partial"}.Replace("game", text("new")))
	wantFiles(t, "game=new")
}

func TestCreateTakesOnlyAFreeName(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := wholefile.Create("game", failHalfway); !errors.Is(err, errFull) {
		t.Errorf("the error is %v", err)
	}
	wantFiles(t)
	must(t, wholefile.Create("game", text("first")))
	if err := wholefile.Create("game", text("second")); !errors.Is(err, fs.ErrExist) {
		t.Errorf("the error is %v", err)
	}
	wantFiles(t, "game=first")
}

func TestRemovingTwiceIsNoFailure(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, wholefile.Create("game", text("old")))
	must(t, wholefile.Remove("game"))
	must(t, wholefile.Remove("game"))
	wantFiles(t)
}
