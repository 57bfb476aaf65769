// Package formats reads the files, links and pasted text that players bring,
// and writes backups and links. docs/importing.md describes what it accepts.
package formats

import (
	"strings"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/problem"
)

// MaxFile is the most bytes that [Read] takes, and that a backup may have.
const MaxFile = 128 << 20

// ErrTooLarge is the error for a file of more than [MaxFile] bytes.
var ErrTooLarge = problem.New("the file is larger than the limit, {0} MB", MaxFile>>20)

// maxGameText bounds all that is not JSON. It is about twice the size of the
// longest game in the wordiest format.
const maxGameText = 12 << 20

// Content is what a file holds. Exactly one field is set.
type Content struct {
	Game   *core.Game
	Backup *play.Backup // its games are well formed; importing checks their moves
	Theme  []byte       // a JSON object in UTF-8, not checked any further
}

// Read tells the format of a file or a pasted text from its content, and reads
// it. An error names the cause and, where there is one, the place.
func Read(data []byte) (Content, error) {
	if len(data) > MaxFile {
		return Content{}, ErrTooLarge
	}
	text, err := decodeText(data)
	if err != nil {
		return Content{}, err
	}
	text = unfenced(text)
	if object, found := jsonObjectIn(text); found {
		return readJSON(object)
	}
	game, err := readGame(text)
	return Content{Game: game}, err
}

func readGame(text string) (*core.Game, error) {
	trimmed := strings.TrimSpace(text)
	switch {
	case trimmed == "":
		return nil, problem.New("it is empty")
	case len(text) > maxGameText:
		return nil, problem.New("it is longer than the limit for one game, {0} MB", maxGameText>>20)
	case isVerse(trimmed):
		return readVerse(trimmed)
	case strings.Contains(text, `"`+backupFormat+`"`):
		return nil, problem.New("this backup is damaged: it must start with {")
	case hasReplay(text):
		return readReplay(text)
	case len(text) > maxPositionText:
		return nil, errUnknown
	}
	if digits, found := hexIn(trimmed); found {
		return readHex(digits)
	}
	lines := splitLines(strings.Map(plainForm, text))
	if isGnome(lines) {
		return readGnome(lines)
	}
	return readBoard(lines)
}

var errUnknown = problem.New("this is not a board, a replay, a saved game, a backup or a theme")
