package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"twenty48/internal/ui/theme"
)

// Text is words to show.
type Text struct {
	Value   string
	Size    float64
	Bold    bool
	Ink     theme.Ink
	Align   Align
	Fixed   bool // it keeps its size, whatever the system asks for
	OneLine bool // it shrinks to fit instead of wrapping

	// Layout sets these.
	Lines    []string
	DrawSize float64
	Cut      bool // some of it did not fit
}

// LineHeight returns the distance from one line to the next.
func (t *Text) LineHeight() float64 { return max(t.Size, t.DrawSize) * 1.35 }

// smallestText is the size below which a line is cut instead of shrunk.
const smallestText = 10

// roundingSlack keeps text that was measured to fit from wrapping after all.
const roundingSlack = 0.01

// firstWide is where the scripts begin that put no spaces between words.
const firstWide = 0x2e80

func (l Layout) fit(t *Text, width float64) {
	width = max(width, 0) + roundingSlack
	t.DrawSize, t.Cut, t.Lines = t.Size, false, t.Lines[:0]
	if l.enlarge(t, width) {
		return
	}
	if !t.OneLine {
		l.wrapAll(t, width)
		return
	}
	line := t.Value
	if needed := l.Width(line, t.Size, t.Bold); needed > width {
		t.DrawSize = max(t.Size*width/needed, min(t.Size, smallestText))
	}
	for rest := line; rest != "" && l.Width(line, t.DrawSize, t.Bold) > width+roundingSlack; {
		_, last := utf8.DecodeLastRuneInString(rest)
		rest = rest[:len(rest)-last]
		line, t.Cut = rest+"…", true
	}
	t.Lines = append(t.Lines, line)
}

func (l Layout) wrapAll(t *Text, width float64) {
	for paragraph := range strings.SplitSeq(t.Value, "\n") {
		l.wrap(t, paragraph, width)
	}
}

// wrap breaks where [breaksBetween] allows, and inside a word only
// if the word is wider than the line.
func (l Layout) wrap(t *Text, text string, width float64) {
	for {
		end := len(text)
		if l.Width(text, t.DrawSize, t.Bold) > width {
			end = l.lastBreak(t, text, width)
		}
		t.Lines = append(t.Lines, strings.TrimRight(text[:end], " "))
		text = strings.TrimLeft(text[end:], " ")
		if text == "" {
			return
		}
	}
}

// lastBreak returns where to end the first line. It takes at least one character.
func (l Layout) lastBreak(t *Text, text string, width float64) int {
	var good, forced int
	var previous rune
	for at, char := range text {
		if at > 0 && forced > 0 && l.Width(text[:at], t.DrawSize, t.Bold) > width {
			break
		}
		forced = at
		if at > 0 && breaksBetween(previous, char) {
			good = at
		}
		previous = char
	}
	switch {
	case good > 0:
		return good
	case forced > 0:
		return forced
	}
	return len(text)
}

// The characters that may not start a line, and those that may not end one.
const (
	neverFirst = "，。、；：！？）」』】》〉”’…·・ー〜々ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ％%),.:;!?"
	neverLast  = "（「『【《〈“‘("
)

// breaksBetween allows a break at a space, after the hyphen in a word, and between
// Chinese and Japanese characters. A word in katakana stays whole, and so does a
// number with the character that counts it.
func breaksBetween(a, b rune) bool {
	isKatakana := func(char rune) bool { return 'ァ' <= char && char <= 'ー' && char != '・' }
	switch {
	case a == ' ' || b == ' ':
		return b != '·' && b != '…'
	case strings.ContainsRune(neverFirst, b) || strings.ContainsRune(neverLast, a):
		return false
	case isKatakana(a) && isKatakana(b) || unicode.IsDigit(a):
		return false
	}
	return a >= firstWide || b >= firstWide || a == '-' && unicode.IsLetter(b)
}
