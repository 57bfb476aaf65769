//go:build !js

package cli_test

import (
	"strings"
	"testing"
)

func TestTrainGoesOnFromItsCheckpointAndPacksAModelThatPlays(t *testing.T) {
	term := newTerminal(t)
	term.output("", "train -out my.model -cores 1 -moves 5000")
	status, _, messages := term.run("", "train -out my.model -cores 1 -moves 10000")
	if status != 0 || !strings.Contains(messages, "going on from my.model.checkpoint, after 5") || !strings.Contains(messages, "from 10") {
		t.Errorf("status %d: %s", status, messages)
	}
	if status, out, messages := term.run("", "bench -model my.model -games 1 -depth 1 -json"); status != 0 || messages != "" || !strings.Contains(out, `"mean"`) {
		t.Errorf("status %d: %s%s", status, out, messages)
	}
	if status, _, messages := term.run("", "train -out my.model -size 4x3"); status != 1 || !strings.Contains(messages, "is for 4x4, not 3x4") {
		t.Errorf("status %d: %s", status, messages)
	}
}

func TestTrainRefusesWhatItCannotUse(t *testing.T) {
	term := newTerminal(t)
	term.write("notes.txt", "hello")
	for command, want := range map[string]int{"train -from notes.txt": 1, "train -checkpoint notes.txt": 1, "train -cores 0": 2, "train -moves NaN": 2, "train -size 5": 2, "train -megabytes 0": 2, "train -refit": 2,
		"train -endgame": 2, "train -endgame -out e -size 3": 2, "train -endgame -out e -from notes.txt": 1} {
		if status, _, messages := term.run("", command); status != want || messages == "" {
			t.Errorf("%s: status %d: %s", command, status, messages)
		}
	}
	if term.files(".")["notes.txt"] != "hello" {
		t.Error("a file that was no checkpoint was overwritten")
	}
}
