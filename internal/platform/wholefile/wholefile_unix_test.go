//go:build unix

package wholefile_test

import (
	"io/fs"
	"os"
	"syscall"
	"testing"

	"twenty48/internal/platform/wholefile"
)

func wantMode(t *testing.T, name string, mask, want fs.FileMode) {
	t.Helper()
	info, err := os.Lstat(name)
	must(t, err)
	if got := info.Mode() & mask; got != want {
		t.Errorf("%s has the mode %v, want %v", name, got, want)
	}
}

func TestOnlyTheOwnerCanReadTheFile(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("backup", nil, 0o644))
	must(t, wholefile.Replace("backup", text("secret")))
	wantMode(t, "backup", fs.ModePerm, 0o600)
}

func TestALinkStaysAndItsTargetChanges(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("target", []byte("old"), 0o600))
	must(t, os.Symlink("target", "link"))
	must(t, wholefile.Replace("link", text("new")))
	wantFiles(t, "link=new", "target=new")
	wantMode(t, "link", fs.ModeType, fs.ModeSymlink)
}

func TestAPipeIsWrittenTo(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, syscall.Mkfifo("pipe", 0o600))
	written := make(chan error)
	go func() { written <- wholefile.Replace("pipe", text("2048")) }()
	if data, err := os.ReadFile("pipe"); err != nil || string(data) != "2048" {
		t.Errorf("the pipe gave %q, %v", data, err)
	}
	must(t, <-written)
	wantMode(t, "pipe", fs.ModeType, fs.ModeNamedPipe)
}
