package leaderboard

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"twenty48/internal/problem"
)

// MaxName is the most characters in a name.
const MaxName = 24

// CleanName returns a name as it may be shown, or why it cannot be one. The server
// also composes its characters, for which the game has no tables.
func CleanName(name string) (string, error) {
	name = plain(name)
	switch length := utf8.RuneCountInString(name); {
	case !strings.ContainsFunc(name, func(char rune) bool { return !isJoiner(char) && !unicode.IsMark(char) && char != ' ' }):
		return "", problem.New("the name is empty")
	case length > MaxName:
		return "", problem.New("the name has {0} characters; the limit is {1}", length, MaxName)
	}
	return name, nil
}

// plain drops control, direction and other invisible characters, and leaves single
// spaces between words.
func plain(text string) string {
	const blanks = "\u115f\u1160\u2800\u3164\uffa0" // letters and signs that draw nothing
	return strings.Join(strings.Fields(strings.Map(func(char rune) rune {
		switch {
		case unicode.IsSpace(char) || strings.ContainsRune(blanks, char):
			return ' '
		case char == utf8.RuneError || unicode.In(char, unicode.Cc, unicode.Cf, unicode.Co) && !isJoiner(char):
			return -1
		}
		return char
	}, text)), " ")
}

// isJoiner is true of the two invisible characters that Persian, the Indic scripts
// and emoji are spelled with.
func isJoiner(char rune) bool { return char == '\u200c' || char == '\u200d' }
