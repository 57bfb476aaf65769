//go:build !js

package cli_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestPuzzlesListsEveryPuzzleWithItsFiveFields(test *testing.T) {
	t := newTerminal(test)
	var report struct{ Puzzles []map[string]json.RawMessage }
	if err := json.Unmarshal([]byte(t.output("", "puzzles -json")), &report); err != nil || len(report.Puzzles) < 365 {
		t.Fatalf("there are %d puzzles: %v", len(report.Puzzles), err)
	}
	for _, p := range report.Puzzles {
		if keys := slices.Sorted(maps.Keys(p)); !slices.Equal(keys, []string{"board", "difficulty", "id", "reason", "solution"}) {
			t.Fatalf("a puzzle has %v", keys)
		}
	}
	if lines := strings.Count(t.output("", "puzzles"), "\n"); lines != 1+len(report.Puzzles) {
		t.Errorf("the table has %d lines", lines)
	}
}
