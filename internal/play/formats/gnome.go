package formats

import (
	"fmt"
	"strconv"
	"strings"

	"twenty48/core"
)

// GNOME 2048 saves a line "ROWS COLS", a line for each row, and the score.

func wordsByLine(lines []line) (words [][]string) {
	for _, l := range lines {
		if fields := strings.Fields(l.text); len(fields) > 0 {
			words = append(words, fields)
		}
	}
	return words
}

// isGnome tells a save, even a cut-off one, from a typed board two cells wide.
func isGnome(lines []line) bool {
	words := wordsByLine(lines)
	if len(words) < 2 || len(words[0]) != 2 || !isNumber(words[0][0]) || !isNumber(words[0][1]) {
		return false
	}
	rows, _ := strconv.Atoi(words[0][0]) // too large a number fits nothing below
	cols, _ := strconv.Atoi(words[0][1])
	scored := len(words[len(words)-1]) == 1 && len(words) == rows+2
	if strings.Count(lines[0].text, "\t") > 1 || strings.Contains(lines[0].text, "\t") && !scored {
		return false // tabs may part cells that are left out
	}
	return scored || len(words[1]) == cols && (cols > 2 || len(words) == rows+1)
}

func readGnome(lines []line) (*core.Game, error) {
	words := wordsByLine(lines)
	size, err := core.ParseSize(strings.Join(words[0], "x"))
	if err != nil {
		return nil, fmt.Errorf("the first line of this GNOME 2048 save: %w", err)
	}
	rows := words[1:]
	for i, row := range rows[:min(size.Rows, len(rows))] {
		if len(row) != size.Cols {
			return nil, fmt.Errorf("row %d has %d cells, but this GNOME 2048 save is %v", i+1, len(row), size)
		}
	}
	switch {
	case len(rows) < size.Rows:
		return nil, fmt.Errorf("this GNOME 2048 save is cut off after row %d of %d", len(rows), size.Rows)
	case len(rows) == size.Rows:
		return nil, fmt.Errorf("this looks like a %v GNOME 2048 save that is cut off before its score; if it is a typed board, part its cells by commas", size)
	case len(rows) > size.Rows+1 || len(rows[size.Rows]) > 1:
		return nil, fmt.Errorf("this GNOME 2048 save has more than a score after its %d rows", size.Rows)
	}
	board, err := boardOf(rows[:size.Rows])
	if err != nil {
		return nil, err
	}
	score, err := parseScore(rows[size.Rows][0])
	if err != nil {
		return nil, fmt.Errorf("the last line: %w", err)
	}
	return fromPosition(board, score)
}
