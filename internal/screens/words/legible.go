package words

import (
	"strings"
	"unicode"
)

// leftToRightMark is invisible, and counts as a Latin letter when a line is put in order.
const leftToRightMark = "\u200e"

// Legible returns text from outside the game so that it cannot disturb the line that it
// is put in. A control character, such as a line break, becomes a dot. Characters that
// steer the direction of writing are dropped. And text that is written from right to left
// gets a mark at its end, without which a number after it would move in front of it.
func (*Words) Legible(text string) string {
	text = strings.Map(func(char rune) rune {
		switch {
		case unicode.IsControl(char):
			return '·'
		case steersDirection(char):
			return -1
		}
		return char
	}, text)
	if strings.ContainsFunc(text, isRightToLeft) {
		text += leftToRightMark
	}
	return text
}

func steersDirection(char rune) bool {
	return strings.ContainsRune("\u061c\u200e\u200f\u2028\u2029\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069", char)
}

// isRightToLeft is true in the ranges that Unicode keeps for Hebrew, Arabic and their like.
func isRightToLeft(char rune) bool {
	within := func(first, last rune) bool { return first <= char && char <= last }
	return within(0x590, 0x8ff) || within(0xfb1d, 0xfdff) || within(0xfe70, 0xfefc) || within(0x10800, 0x10fff) || within(0x1e800, 0x1efff)
}
