package formats

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"twenty48/core"
)

// thousandsMarks are what people and spreadsheets put between groups of digits.
// The last is what a byte that is not UTF-8 reads as, such as Latin-1's no-break space.
const thousandsMarks = ",.'’ \u00a0\u2009\u202f\ufffd"

// parseCell reads a tile's value, or any way to write an empty cell.
func parseCell(text string) (core.Tile, error) {
	if text == "" || isEmptyMark(text) {
		return 0, nil
	}
	return core.ParseTile(plainNumber(text))
}

func isEmptyMark(text string) bool {
	switch text {
	case "0", ".", "-", "_", "·", "–", "—":
		return true
	}
	return false
}

// plainNumber returns a whole number without zero decimals, thousands separators
// or an exponent, and any other text as it is. A mark before three last digits is
// always taken for a separator.
func plainNumber(text string) string {
	if strings.Contains(text, "E+") || strings.Contains(text, "e+") {
		value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
		if err == nil && value <= core.MaxScore && value == math.Trunc(value) {
			return strconv.FormatFloat(value, 'f', 0, 64)
		}
	}
	whole := text
	if mark := strings.LastIndexAny(text, ".,"); mark > 0 {
		if decimals := text[mark+1:]; decimals != "" && len(decimals) != 3 && strings.Trim(decimals, "0") == "" {
			whole = text[:mark]
		}
	}
	groups := strings.Split(strings.Map(func(r rune) rune {
		if strings.ContainsRune(thousandsMarks, r) {
			return ','
		}
		return r
	}, whole), ",")
	for i, group := range groups {
		if !isNumber(group) || i > 0 && (len(group) != 3 || len(groups[0]) > 3 || groups[0][0] == '0') {
			return text
		}
	}
	return strings.Join(groups, "")
}

// bySpaces is the separator that stands for any run of white space.
const bySpaces = ' '

// splitCells parts a line at each separator outside quotes, and drops the quotes
// and the spaces around each cell.
func splitCells(text string, separator rune) (cells []string) {
	if separator == bySpaces {
		text = strings.Join(strings.Fields(text), " ")
	}
	start, quoted := 0, false
	for i, r := range text {
		if r == '"' {
			quoted = !quoted
		} else if r == separator && !quoted {
			cells, start = append(cells, unquoteCell(text[start:i])), i+1
		}
	}
	return append(cells, unquoteCell(text[start:]))
}

// unquoteCell also knows the two ways in which spreadsheets keep a number as text.
func unquoteCell(text string) string {
	text = strings.TrimSpace(text)
	if inner, opened := strings.CutPrefix(strings.TrimPrefix(text, "="), `"`); opened && strings.HasSuffix(inner, `"`) {
		text = strings.TrimSpace(inner[:len(inner)-1])
	}
	return strings.Trim(text, "'")
}

// separatorOf finds what parts the cells, from the lines that are not titles.
func separatorOf(lines []line) rune {
	var rows []string
	for _, l := range lines {
		if 2*countFunc(l.text, unicode.IsLetter) <= countFunc(l.text, isDigit) {
			rows = append(rows, strings.TrimSpace(l.text))
		}
	}
	parts := func(separator rune) bool {
		for _, row := range rows {
			if len(splitCells(row, separator)) > 1 {
				return true
			}
		}
		return false
	}
	for _, separator := range "|;\t" {
		if parts(separator) {
			return separator
		}
	}
	commasInNumbers := parts(bySpaces) && allTiles(rows) // as in "1,024 2 0"
	switch {
	case parts(',') && !commasInNumbers:
		return ','
	case parts(bySpaces):
		return bySpaces
	}
	return '\t' // it may yet stand before and after a row's only tile
}

// allTiles reports whether every word in the rows is a tile or an empty cell.
func allTiles(rows []string) bool {
	for word := range strings.FieldsSeq(strings.Join(rows, " ")) {
		if _, err := parseCell(word); err != nil {
			return false
		}
	}
	return true
}

func countFunc(text string, match func(rune) bool) (count int) {
	for _, r := range text {
		if match(r) {
			count++
		}
	}
	return count
}
