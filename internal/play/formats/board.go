package formats

import (
	"slices"
	"strings"
	"unicode"

	"twenty48/core"
	"twenty48/internal/problem"
)

// readBoard reads a board that was typed, pasted or saved by a spreadsheet.
func readBoard(lines []line) (*core.Game, error) {
	lines, slashed := splitAtSlashes(slices.DeleteFunc(lines, isDecoration))
	separator := separatorOf(lines)
	var rows grid
	for _, l := range lines {
		if separator == '\t' || strings.TrimSpace(l.text) != "" {
			rows = append(rows, splitCells(l.text, separator))
		}
	}
	titles := min(countTitles(rows), len(rows)-slashed) // what slashes part is never a title
	title, rows := rows[:titles], rows[titles:]
	if !slices.ContainsFunc(slices.Concat(rows...), looksLikeCell) {
		return nil, errUnknown
	}
	if titles > 0 && blank(rows[0]) && (rows[1:].spelledOut() || square(rows[1:].size()) && rows.size().Cols > 3) {
		rows = rows[1:] // the space under a title
	}
	if separator == '|' {
		rows = rows.unframed()
	}
	if err := rows.checkEnds(lines[len(lines)-1].ended); err != nil {
		return nil, err
	}
	rows, err := rows.withoutMargins()
	if err != nil {
		return nil, err
	}
	board, err := boardOf(rows)
	if err != nil {
		return nil, err
	}
	if size, stated := sizeIn(title); stated && size != board.Size() {
		return nil, problem.New("the title says {0}, but the board is {1}: it may be cut off", size, board.Size())
	}
	return fromPosition(board, 0)
}

// splitAtSlashes gives each row a line of its own if the last line has the
// notation "2,2,0/0,4,0", and counts those rows. In an earlier line a slash is
// more likely a date's.
func splitAtSlashes(lines []line) (split []line, rows int) {
	last := len(lines) - 1
	for last > 0 && strings.TrimSpace(lines[last].text) == "" {
		last--
	}
	if last < 0 || !strings.Contains(lines[last].text, "/") {
		return lines, 0
	}
	split, text := slices.Clone(lines[:last]), strings.TrimSpace(lines[last].text)
	if strings.Count(text, `"`) == 2 {
		text = unquoteCell(text) // as a shell or a spreadsheet's one cell has it
	}
	for row := range strings.SplitSeq(text, "/") {
		split = append(split, line{visibleRow(row), lines[last].ended})
	}
	return split, len(split) - last
}

// visibleRow keeps a row that is missing between slashes from being skipped as
// a blank line: as a single cell, it makes the board ragged.
func visibleRow(row string) string {
	if strings.TrimSpace(row) == "" {
		return "0"
	}
	return row
}

// isDecoration reports whether a line is a rule such as "+---+---+", or the fence
// around code in a chat.
func isDecoration(l line) bool {
	text := strings.TrimSpace(l.text)
	rule := strings.Trim(text, "+-=|: ─┌┬┐├┼┤└┴┘") == "" && (strings.Contains(text, "--") || strings.Contains(text, "==") || strings.Contains(text, "─"))
	return rule || strings.HasPrefix(text, "```") && !strings.ContainsFunc(text, isDigit)
}

// countTitles returns the number of rows up to and including the last title.
func countTitles(rows grid) (count int) {
	width := 0
	for _, row := range rows {
		if !blank(row) {
			width = len(row)
		}
	}
	for i, row := range rows {
		if isTitle(row, width) {
			count = i + 1
		} else if !blank(row) {
			break
		}
	}
	return count
}

// isTitle must not pass a first row with a slip in it, or the rest would be read
// as a smaller board.
func isTitle(row []string, width int) bool {
	var words, cells int
	for _, text := range row {
		if looksLikeCell(text) {
			cells++
		} else if text != "" {
			words++
		}
	}
	switch {
	case len(row) == 1 && width > 1:
		return words == 1 && !isRowOfItsOwn(row[0]) || row[0] == "2048"
	case len(row) == width && cells > 0:
		// "Best 2048 so far" above four columns, but not "2 x 0 0"
		return words >= cells && countFunc(strings.Join(row, ""), unicode.IsLetter) > 2*words && width > 2
	}
	return words > 0 && words >= cells
}

// isRowOfItsOwn reports whether text is a row with another separator than the rest.
func isRowOfItsOwn(text string) bool {
	cells := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;|", r) })
	return len(cells) > 1 && !slices.ContainsFunc(cells, func(cell string) bool { return !looksLikeCell(cell) })
}

// looksLikeCell reports whether text was meant as a cell, even if it is no tile.
func looksLikeCell(text string) bool {
	if _, err := core.ParseSize(text); err == nil && !isNumber(text) {
		return false
	}
	digits := countFunc(text, isDigit)
	mistyped := digits > 0 && isDigit(rune(text[0])) && len(text)-digits <= 1
	return isEmptyMark(text) || mistyped || isNumber(plainNumber(strings.TrimLeft(text, "+-")))
}

// sizeIn finds a size such as "4x4" among the words of a title.
func sizeIn(title grid) (size core.Size, found bool) {
	words := strings.FieldsFuncSeq(strings.Join(slices.Concat(title...), " "), func(r rune) bool {
		return !unicode.IsLetter(r) && !isDigit(r)
	})
	for word := range words {
		if size, err := core.ParseSize(word); err == nil && !isNumber(word) {
			return size, true
		}
	}
	return core.Size{}, false
}

// checkEnds looks at a board that has every cell written but for the end of its
// first or last row, which is not how anyone writes empty cells.
func (g grid) checkEnds(lastLineEnded bool) error {
	if len(g) < 2 {
		return nil
	}
	first, last := g[0], g[len(g)-1]
	switch {
	case !lastLineEnded && g[:len(g)-1].spelledOut() && slices.Index(last, "") == len(last)-1 && len(last) == len(first) && len(last) > 1:
		return problem.New("row {0} ends with a separator: it may be cut off; write 0 for an empty cell", len(g))
	case g[1:].spelledOut() && first[0] == "2048" && blank(first[1:]):
		return problem.New("row 1 could be a title or a row: remove it, or write 0 in its empty cells")
	}
	return nil
}
