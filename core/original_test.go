//go:build shared

package core_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"twenty48/core"
)

// The file is public test data that the project does not carry.
func TestAgreesWithTheOriginalGame(t *testing.T) {
	data, err := os.ReadFile(filepath.Join(os.Getenv("TWENTY48_SHARED"), "moves.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimSpace(string(data)), "\n")[1:]
	if len(rows) != 2000 {
		t.Fatalf("%d rows, want 2000", len(rows))
	}
	for _, row := range rows {
		fields := strings.Split(row, "\t")
		before := board(t, fields[0])
		d, err := core.ParseDirection(fields[1])
		if err != nil {
			t.Fatal(err)
		}
		after, gained := before.Slide(d, nil)
		if got := fmt.Sprintf("%v\t%v\t%v\t%d\t%t\t%t", before, d, after, gained, after != before, before.Stuck()); got != row {
			t.Errorf("got  %s\nwant %s", got, row)
		}
	}
}
