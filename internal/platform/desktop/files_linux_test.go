package desktop

import (
	"errors"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"twenty48/internal/ui"
)

func TestEachDialogOpensSavesAndCancels(t *testing.T) {
	for _, program := range []string{"zenity", "kdialog"} {
		t.Run(program, func(t *testing.T) {
			r := newRig(t)
			const title = `--"Open" $(echo)`
			path := r.write("my blå game.txt ", "old")
			r.install(program, `echo "$HOME/my blå game.txt "`)
			if where, err := r.save("game.txt", "new"); err != nil || where != path {
				t.Errorf("saved at %q, %v", where, err)
			}
			file, err := r.open(title)
			if err != nil || file.Name != "my blå game.txt " || file.Path != path || string(file.Data) != "new" {
				t.Errorf("opened %q, %v", file, err)
			}
			if args := r.read(program + ".args"); !strings.Contains(args, "--title="+title+"\n") {
				t.Errorf("the title is not among the arguments:\n%s", args)
			}

			r.install(program, "exit 1")
			if _, err := r.open(title); !errors.Is(err, ui.ErrCancelled) {
				t.Errorf("a cancelled opening gives %v", err)
			}
			if _, err := r.save("game.txt", "new"); !errors.Is(err, ui.ErrCancelled) {
				t.Errorf("a cancelled saving gives %v", err)
			}
		})
	}
}

func TestAFailedSaveLeavesTheOldFileWhole(t *testing.T) {
	r := newRig(t)
	path := r.write("kept/backup.json", "old")
	r.install("zenity", "echo kept/backup.json")

	const room = 1 << 20
	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	limited := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: room, Max: usual.Max})
	_, err := r.save("backup.json", strings.Repeat("2", 2*room))
	if err := errors.Join(limited, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)); err != nil {
		t.Fatal(err)
	}

	r.wantError(err, "backup.json: file too large")
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 || r.read(path) != "old" {
		t.Errorf("the folder has %v, and the file %.8q", files, r.read(path))
	}
}

// A backup holds the player's token.
func TestOnlyItsOwnerCanReadASavedFile(t *testing.T) {
	r := newRig(t)
	for _, dialog := range []string{"echo backup.json", "exit 127"} {
		r.install("zenity", dialog)
		where, err := r.save("backup.json", "secret")
		if err != nil {
			t.Fatal(err)
		}
		info, err := os.Stat(where)
		if err != nil {
			t.Fatal(err)
		}
		if info.Mode().Perm() != 0o600 {
			t.Errorf("%s has the mode %v", where, info.Mode())
		}
	}
}

func TestOneDialogAtATime(t *testing.T) {
	r := newRig(t)
	if err := errors.Join(syscall.Mkfifo("shown", 0o600), syscall.Mkfifo("close", 0o600)); err != nil {
		t.Fatal(err)
	}
	r.install("zenity", "echo >shown; cat close; exit 1")
	r.host.OpenFile("First", func(ui.File, error) {})
	r.read("shown")
	_, err := r.save("second.txt", "")
	r.wantError(err, "already open")
	r.write("close", "")
	r.runPosted()
}

func TestWithoutADialogSavingNeverReplacesAFile(t *testing.T) {
	r := newRig(t)
	for _, want := range []string{"game.txt", "game-2.txt", "game-3.txt"} {
		where, err := r.save("../game.txt", want)
		if err != nil || where != filepath.Join(r.host.exchange, want) || r.read(where) != want {
			t.Errorf("saved at %q, %v; want %s", where, err, want)
		}
		r.install("zenity", "exit 127") // a broken dialog is the same as none
	}
}

func TestWithoutADialogTheNewestFileOpens(t *testing.T) {
	r := newRig(t)
	_, err := r.open("Open")
	r.wantError(err, r.host.exchange, "drop")

	for age, name := range []string{".hidden", "b.txt", "a.txt", "c.txt"} {
		changed := time.Now().Add(-time.Duration(age+1) * time.Hour)
		if err := os.Chtimes(r.write("exchange/"+name, name), changed, changed); err != nil {
			t.Fatal(err)
		}
	}
	r.write("exchange/folder/inside.txt", "")
	if file, err := r.open("Open"); err != nil || string(file.Data) != "b.txt" {
		t.Errorf("opened %q, %v", file, err)
	}
}

func TestWhatCannotBeOpenedIsRefusedWithTheCause(t *testing.T) {
	r := newRig(t)
	r.write("folder/inside.txt", "")
	if err := errors.Join(os.Truncate(r.write("huge", ""), 1<<36), syscall.Mkfifo("pipe", 0o600)); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"huge": "huge is larger than the limit", "folder": "is a folder", "pipe": "not an ordinary file", "gone": "no such file",
	} {
		r.install("zenity", "echo "+name)
		_, err := r.open("Open")
		r.wantError(err, want)
	}
	r.write("full", strings.Repeat("2", int(r.host.game.MaxFile)))
	r.install("zenity", "echo full")
	if _, err := r.open("Open"); err != nil {
		t.Errorf("a file at the limit gives %v", err)
	}
}

func TestASavedPictureReadsBack(t *testing.T) {
	r := newRig(t)
	picture, gold := image.NewRGBA(image.Rect(0, 0, 3, 2)), color.RGBA{237, 194, 46, 255}
	picture.Set(2, 1, gold)
	r.host.SavePicture("Save", "result.png", picture, func(where string, err error) {
		if err != nil {
			t.Fatal(err)
		}
		if read, err := r.host.DecodePicture([]byte(r.read(where)), 3); err != nil || color.RGBAModel.Convert(read.At(2, 1)) != gold {
			t.Errorf("read %v, %v", read, err)
		}
	})
	r.runPosted()
}
