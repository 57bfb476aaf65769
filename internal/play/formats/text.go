package formats

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"twenty48/internal/problem"
)

// decodeText returns a file's text without its byte-order mark. The file may be
// in UTF-8, UTF-16 or, failing those, Latin-1.
func decodeText(data []byte) (text string, err error) {
	if kind := binaryKind(data); kind != "" {
		return "", problem.New("this is {0}, not a game, a backup or a theme", kind)
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	switch order := utf16Order(data); {
	case order != nil && len(data)%2 != 0:
		return "", problem.New("the text is cut off in the middle of a character")
	case order != nil:
		text = fromUTF16(data, order)
	case utf8.Valid(data):
		text = string(data)
	default:
		text = fromLatin1(data)
	}
	text = strings.TrimRight(strings.TrimLeft(text, "\ufeff"), "\x00\x1a") // clipboards and DOS end text so
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' && (r < '\t' || r > '\r') }) {
		return "", problem.New("this is a binary file, not a game, a backup or a theme")
	}
	return text, nil
}

// utf16Order returns nil unless data starts with the mark of UTF-16, or with two
// of its Latin characters.
func utf16Order(data []byte) binary.ByteOrder {
	if len(data) < 4 {
		return nil
	}
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		first, second := order.Uint16(data), order.Uint16(data[2:])
		if first == 0xfeff || min(first, second) > 0 && max(first, second) <= 0xff {
			return order
		}
	}
	return nil
}

func fromUTF16(data []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

func fromLatin1(data []byte) string {
	var text strings.Builder
	text.Grow(len(data))
	for _, b := range data {
		text.WriteRune(rune(b))
	}
	return text.String()
}

// unfenced returns the inside of a text that is one block of code, as chat has them.
func unfenced(text string) string {
	const fence = "```"
	inner, opened := strings.CutPrefix(strings.TrimSpace(text), fence)
	inner, closed := strings.CutSuffix(inner, fence)
	if !opened || !closed {
		return text
	}
	if language, rest, found := strings.Cut(inner, "\n"); found && strings.TrimFunc(strings.TrimSpace(language), unicode.IsLetter) == "" {
		return "\n" + rest // so that line numbers stay right
	}
	return inner
}

// plainForm maps the full-width forms that East Asian keyboards type, and the
// upright line of drawn boxes, to ASCII.
func plainForm(r rune) rune {
	switch {
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r == '│':
		return '|'
	}
	return r
}

// line is a line of text that is not empty.
type line struct {
	text  string
	ended bool // by a line break
}

// splitLines leaves out lines of nothing but spaces. It keeps those with tabs,
// which may be rows of empty cells.
func splitLines(text string) (lines []line) {
	all := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	for i, text := range all {
		if strings.TrimSpace(text) != "" || strings.Contains(text, "\t") {
			lines = append(lines, line{text, i < len(all)-1})
		}
	}
	return lines
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// isNumber reports whether text is one or more decimal digits.
func isNumber(text string) bool { return text != "" && strings.TrimLeftFunc(text, isDigit) == "" }
