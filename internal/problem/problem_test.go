package problem_test

import (
	"errors"
	"io/fs"
	"testing"
	"time"

	"twenty48/internal/problem"
)

func TestMessageIsTheTemplateWithItsValues(t *testing.T) {
	for want, err := range map[string]error{
		"it is empty":            problem.New("it is empty"),
		"row 1200: it is empty":  problem.New("row {0}: {1}", 1200, problem.New("it is empty")),
		"2s is too long":         problem.New("{0} is too long", 2*time.Second),
		"{1} or b":               problem.New("{0} or {1}", "{1}", "b"),
		"write { or {x}, not [":  problem.New("write { or {x}, not {0}", "["),
		"a {0} | b":              problem.Verbatim("a {0} | b"),
		"1 move is left":         problem.New("{0} move is left|{0} moves are left", 1),
		"0 moves are left":       problem.New("{0} move is left|{0} moves are left", 0),
		`"a\x1bé" is not a tile`: problem.New("{0} is not a tile", problem.Quote("a\x1bébcd", 3)),
	} {
		if err.Error() != want {
			t.Errorf("got %q, want %q", err, want)
		}
	}
}

func TestEveryCauseCanBeFound(t *testing.T) {
	full, sameWords := problem.New("the disk is full"), problem.New("the disk is full")
	missing := &fs.PathError{Op: "open", Path: "save", Err: fs.ErrNotExist}
	err := errors.Join(errors.New("another"), problem.New("{0}: {1}", full, missing))
	if !errors.Is(err, full) || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("errors.Is misses a cause of %q", err)
	}
	if errors.Is(err, sameWords) {
		t.Error("two errors with the same words count as one")
	}
	if found, _ := errors.AsType[*fs.PathError](err); found != missing {
		t.Errorf("errors.AsType found %v", found)
	}
}
