package desktop

import (
	"os"
	"testing"
)

func TestTextComesBackFromEachClipboard(t *testing.T) {
	const text = "-2048 blå 合并 $(echo) 'x'\n"
	const either = `case "$*" in *-in*) cat >board;; *) cat board;; esac`
	for _, c := range []struct {
		name    string
		install func(r *rig)
	}{
		{"xclip", func(r *rig) { r.install("xclip", either) }},
		{"xsel", func(r *rig) { r.install("xsel", either) }},
		{"Wayland before X11", func(r *rig) {
			r.Setenv("WAYLAND_DISPLAY", "wayland-test")
			r.install("wl-copy", "cat >board")
			r.install("wl-paste", "cat board")
			r.install("xclip", "exit 1")
		}},
		{"X11 where Wayland is not running", func(r *rig) {
			r.install("wl-copy", "exit 1")
			r.install("wl-paste", "exit 1")
			r.install("xclip", either)
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newRig(t)
			c.install(r)
			if err := r.copy(text); err != nil {
				t.Fatal(err)
			}
			if file, err := r.paste(); err != nil || string(file.Data) != text {
				t.Errorf("pasted %q, %v", file.Data, err)
			}
		})
	}
}

func TestWithoutAClipboardTheErrorSaysWhatToInstall(t *testing.T) {
	r := newRig(t)
	r.wantError(r.copy("2"), "wl-clipboard", "xclip")
	_, err := r.paste()
	r.wantError(err, "wl-clipboard", "xclip")
}

func TestPastingNothingOrTooMuch(t *testing.T) {
	r := newRig(t)
	for script, want := range map[string]string{"exit 0": "no text", "exit 1": "no text", "exec yes": "limit of 100 bytes"} {
		r.install("xclip", script)
		_, err := r.paste()
		r.wantError(err, want)
	}
}

func TestCopyingDoesNotWaitForTheProcessThatServesTheText(t *testing.T) {
	r := newRig(t)
	r.install("xclip", "cat >board; mkfifo release; cat release &")
	if err := r.copy("2"); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("release", nil, 0); err != nil {
		t.Error(err)
	}
}

func TestAFailedCopyIsReported(t *testing.T) {
	r := newRig(t)
	r.install("xclip", "exit 1")
	r.wantError(r.copy("2"), "xclip could not copy")
}
