//go:build !js

package cli_test

import (
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"twenty48/ai/shipped"
	"twenty48/internal/build/version"
	"twenty48/internal/cli"
)

const someMoves = "left\ndown\nright\nup\nleft\ndown\n"

// terminal runs command lines in a folder of its own.
type terminal struct {
	*testing.T
	random *rand.Rand
}

func newTerminal(t *testing.T) terminal {
	t.Chdir(t.TempDir())
	return terminal{t, rand.New(rand.NewPCG(1, 1))}
}

func (t terminal) run(input, command string) (status int, out, messages string) {
	var outText, errText strings.Builder
	program := cli.Program{
		In: strings.NewReader(input), Out: &outText, Err: &errText,
		Now: func() time.Time { return time.Unix(1_798_000_000, 0) }, Random: t.random.Uint64,
		ShippedModel: shipped.FileFor, ShippedEndgame: shipped.Endgame,
	}
	return program.Run(strings.Fields(command)), outText.String(), errText.String()
}

func (t terminal) output(input, command string) string {
	t.Helper()
	status, out, messages := t.run(input, command)
	if status != 0 {
		t.Fatalf("%s: status %d: %s", command, status, messages)
	}
	return out
}

func (t terminal) write(name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// files returns the content of every file under a folder.
func (t terminal) files(dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		files[path] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestShowPrintsWhatItCanReadAgain(t *testing.T) {
	term := newTerminal(t)
	shown := term.output("2,0,128/0,16,0", "show -")
	if want := "2x3 board, score 0, moves 0, won\n  2   . 128\n  .  16   .\n"; shown != want {
		t.Errorf("got %q", shown)
	}
	const want = `{"board":[[2,0,128],[0,16,0]],"score":0,"best":0,"moves":0,"won":true,"over":false}` + "\n"
	if got := term.output(shown, "show - -json"); got != want {
		t.Errorf("got %s", got)
	}
}

func TestShowWarnsOfADoubtfulReading(t *testing.T) {
	status, out, messages := newTerminal(t).run("20261226", "show -")
	if status != 0 || !strings.HasPrefix(out, "2x4 board") || !strings.Contains(messages, "read as a hex position") {
		t.Errorf("status %d, %q, %q", status, out, messages)
	}
}

func TestShowStopsAtTheUndoCursor(t *testing.T) {
	term := newTerminal(t)
	answers := strings.Fields(term.output("position 2,2,0/0,0,0\nleft\nundo\nreplay\n", "-headless"))
	if got := term.output(answers[3], "show -json -"); !strings.HasPrefix(got, `{"board":[[2,2,0],[0,0,0]]`) {
		t.Errorf("got %s", got)
	}
}

func TestExportImportAndExportGiveTheSameBytes(t *testing.T) {
	term := newTerminal(t)
	term.output(someMoves+"new\n"+someMoves+"undo\n", "-headless -data a")
	term.output("4,2/0,0", "import -data a -")
	term.output(someMoves+"new\n", "-headless -data a -size 5")
	term.output("", "-headless -data a -size 5 -seed 1")
	term.output("", "export -data a backup")
	for _, added := range []string{"4", "0"} {
		if got := term.output("", "import -data b backup"); !strings.Contains(got, "added: "+added) {
			t.Errorf("got %q, want %s added", got, added)
		}
		if got, want := term.output("", "export -data b -"), term.files(".")["backup"]; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestImportedGameIsPlayedNext(t *testing.T) {
	term := newTerminal(t)
	if got := term.output(`{"board":[[4,2],[0,0]],"score":12}`, "import -data a -"); !strings.Contains(got, "2x2 board, score 12") {
		t.Errorf("got %s", got)
	}
	if backup := term.output("", "export -data a -"); strings.Contains(backup, "tokens") {
		t.Errorf("got %s", backup)
	}
	if got := term.output("state\n", "-headless -data a"); !strings.HasPrefix(got, `{"board":[[4,2],[0,0]]`) {
		t.Errorf("got %s", got)
	}
}

func TestExportLeavesEvenADamagedFolderAsItIs(t *testing.T) {
	term := newTerminal(t)
	term.output(someMoves, "-headless -data a")
	want := term.output("", "export -data a -")
	term.write(filepath.Join("a", "profile"), "rubbish")
	before := term.files("a")
	if status, got, messages := term.run("", "export -data a -"); status != 0 || got != want || messages == "" || !maps.Equal(term.files("a"), before) {
		t.Errorf("status %d, %s, %s", status, got, messages)
	}
}

func TestFailureHasAStatusAMessageAndNoEffect(t *testing.T) {
	term := newTerminal(t)
	term.write("precious", "2,0/0,0")
	before := term.files(".")
	for _, c := range []struct {
		input, command string
		status         int
		message        string
	}{
		{"", "show", 2, "one FILE"},
		{"", "import a b", 2, "one FILE"},
		{"", "export -json x", 2, "-json"},
		{"", "shw x", 2, "not a command"},
		{"", "-headless -join-code 7b", 2, "for a -server"},
		{"", "show missing", 1, "missing: "},
		{"2,3/0,0", "import -data a -", 1, "standard input: row 1, column 2"},
		{`{"base":"dark"}`, "import -data a -", 1, "-theme"},
		{"\xff\xd8\xff\xe0\x00\x10JFIF", "import -data a -", 1, "this is a picture"},
		{"PK\x03\x04\x14\x00board.csv", "show -", 1, "this is a zip archive"},
		{"", "import -data precious precious", 1, "cannot save"},
		{"", "export -data missing precious", 1, "no folder"},
		{"", "export -data . missing/backup", 1, "missing/backup: "},
	} {
		status, out, messages := term.run(c.input, c.command)
		if status != c.status || out != "" || !strings.Contains(messages, c.message) || !maps.Equal(term.files("."), before) {
			t.Errorf("%s: status %d, %q, %q", c.command, status, out, messages)
		}
	}
}

func TestEveryCommandHasHelp(t *testing.T) {
	term := newTerminal(t)
	for _, name := range []string{"show", "export", "import"} {
		if !strings.HasPrefix(term.output("", name+" -h"), "Usage: twenty48 "+name) || !strings.Contains(term.output("", "-h"), name+" [") {
			t.Errorf("%s lacks help", name)
		}
	}
}

func TestVersionNamesTheBuildAndSavesNothing(t *testing.T) {
	term := newTerminal(t)
	if got, want := term.output("", "-data saved -version"), version.Line("twenty48")+"\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if files := term.files("."); len(files) > 0 {
		t.Errorf("-version wrote %v", files)
	}
}

func TestExportWarnsOfTheTokenOnlyIfThereIsOne(t *testing.T) {
	term := newTerminal(t)
	term.output("2,2/0,0", "import -data imported -")
	term.output(someMoves, "-headless -data played")
	for dir, want := range map[string]bool{"imported": false, "played": true} {
		if _, _, messages := term.run("", "export -data "+dir+" -"); strings.Contains(messages, "token") != want {
			t.Errorf("%s: the messages are %q", dir, messages)
		}
	}
}

func TestHeadlessFailsIfItsMovesAreNotSaved(t *testing.T) {
	term := newTerminal(t)
	term.write("a-file", "")
	status, out, messages := term.run(someMoves, "-headless -data a-file")
	if status != 1 || strings.Count(out, `{"board":`) != strings.Count(someMoves, "\n") || !strings.Contains(messages, "cannot save") {
		t.Errorf("status %d, %q, %q", status, out, messages)
	}
}

func TestARemovedProfileComesBackWithItsToken(t *testing.T) {
	term := newTerminal(t)
	term.output(someMoves, "-headless -data a")
	before := term.files("a")
	if err := os.Remove(filepath.Join("a", "profile")); err != nil {
		t.Fatal(err)
	}
	status, _, messages := term.run("state\n", "-headless -data a")
	if after := term.files("a"); status != 0 || !strings.Contains(messages, "the save profile was missing") ||
		after[filepath.Join("a", "profile")] != before[filepath.Join("a", "profile")] {
		t.Errorf("status %d, %q; the files were %q, and are %q", status, messages, before, after)
	}
}
