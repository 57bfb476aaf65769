//go:build !js

package cli_test

import (
	"os"
	"strings"
	"testing"
)

func (t terminal) writeEdition(dir, fields string) {
	t.Helper()
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	t.write(dir+"/edition.json", `{"version": 1, `+fields+`}`)
}

func TestEditionGivesDefaultsAndKeepsItsOwnGames(test *testing.T) {
	t := newTerminal(test)
	t.writeEdition("otters", `"title": "Otters", "flags": {"size": "5", "start-tiles": "3"}`)
	t.writeEdition("cats", `"title": "Cats"`)
	like := func(flags, plainFlags string) {
		test.Helper()
		if got, want := t.output("state\n", "-headless -seed 1 -edition otters "+flags), t.output("state\n", "-headless -seed 1 "+plainFlags); withoutReplay(got) != withoutReplay(want) {
			t.Errorf("with %q the game is %s, want %s", flags, got, want)
		}
	}
	like("", "-size 5 -start-tiles 3")
	like("-size 3", "-size 3 -start-tiles 3")

	t.output(someMoves, "-headless -data saves -edition otters -size 3 -seed 1")
	for command, resumes := range map[string]bool{"-edition otters": true, "-edition cats": false, "": false} {
		if state := t.output("state\n", "-headless -data saves "+command); strings.Contains(state, `"moves":0`) == resumes {
			t.Errorf("%q opens %s", command, state)
		}
	}
}

func withoutReplay(answer string) string {
	state, _, _ := strings.Cut(answer, `"replay"`)
	return state
}

func TestWrongEditionIsPlayedButAMissingOneIsNot(test *testing.T) {
	t := newTerminal(test)
	t.writeEdition("wrong", `"flags": {"size": "9"}`)
	if status, out, messages := t.run("state\n", "-headless -edition wrong"); status != 0 || out == "" || !strings.Contains(messages, "edition.json: line 1: flags: size") {
		t.Errorf("status %d, %q, %q", status, out, messages)
	}
	if status, _, messages := t.run("", "-headless -edition gone"); status != 1 || !strings.Contains(messages, `"gone"`) {
		t.Errorf("status %d, %q", status, messages)
	}
}
