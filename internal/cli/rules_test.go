//go:build !js

package cli_test

import (
	"strings"
	"testing"
)

const hostileEights = " -dealer hostile -new-tiles 2:0.8,4:0.15,8:0.05"

func TestRecordsAreThoseOfTheRulesGiven(test *testing.T) {
	t := newTerminal(test)
	t.output(strings.Repeat(someMoves, 5), "-headless -data d -seed 7"+hostileEights)
	if own, classic, hostile := t.records("-data d"+hostileEights), t.records("-data d"), t.records("-data d -dealer hostile"); own.Best == 0 || classic.Games+hostile.Games > 0 {
		t.Errorf("got %+v, %+v and %+v", own, classic, hostile)
	}
	if text := t.output("", "records -data d"+hostileEights); !strings.HasPrefix(text, "4x4/2/0.15/2048/new-tiles=2:0.8,4:0.15,8:0.05/dealer=hostile: best") {
		t.Errorf("got %q", text)
	}
}

func TestABoardIsReadUnderTheRulesGiven(test *testing.T) {
	t := newTerminal(test)
	// After left only a new 8 joins anything, and up leaves no move.
	const board, risk = " 0,8/64,32", `"up":{"left":"risk"}`
	if usual, eights := t.output("", "hint -why -json"+board), t.output("", "hint -why -json -new-tiles 8:1"+board); strings.Contains(usual, risk) || !strings.Contains(eights, risk) {
		t.Errorf("got %s and %s", usual, eights)
	}
	if got := t.output("2,2/8,8", "show -merge fibonacci -"); !strings.Contains(got, "over") {
		t.Errorf("equal tiles do not join under Fibonacci, but got %s", got)
	}
	t.output("2,0,#/0,4,0", "import -data d"+hostileEights+" -")
	if got := t.output("replay\n", "-headless -data d"); !strings.Contains(got, "[[2,0,-1],[0,4,0]]") || !strings.Contains(got, "twenty48.3.") {
		t.Errorf("got %s", got)
	}
	t.output(someMoves, "-headless -data e")
	for command, want := range map[string]string{
		"hint -size 3" + board:                                      "the board is 2x2, but the rules are for 3x3",
		"hint -new-tiles 2:1 -four-chance 1" + board:                "not both",
		"hint -dealer random " + t.records("-data e").Top[0].Replay: "a game has its own rules",
	} {
		if status, _, messages := t.run("", command); status == 0 || !strings.Contains(messages, want) {
			t.Errorf("%s: status %d: %s", command, status, messages)
		}
	}
}
