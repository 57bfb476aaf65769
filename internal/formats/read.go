// Package formats reads the files, links and pasted text that players bring,
// and writes backups and links. docs/saving.md lists the formats.
package formats

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"twenty48/core"
	"twenty48/internal/filetype"
	"twenty48/internal/library"
	"twenty48/internal/problem"
)

// Content is what a file holds. Exactly one of Game, Backup and Theme is set.
type Content struct {
	Game   *core.Game
	Backup *library.Backup // its games are not checked yet
	Theme  []byte          // a JSON object, not checked any further

	// Warning is set if Game may not be what the player meant to bring, and says why.
	Warning error
}

var errUnknown = problem.New("this is not a board, a replay, a saved game, a backup or a theme")

// Read is [ReadFrom] for a file that is in memory already.
func Read(data []byte) (Content, error) { return ReadFrom(bytes.NewReader(data)) }

// ReadFrom tells the format of a file or a pasted text from its content, and reads
// it. An error names the cause and, where there is one, the place.
//
// Only a backup or an andstatus game is read past its first [maxText] bytes. A
// backup's games are read from source when they are wanted, so it must stay open.
func ReadFrom(source io.Reader) (Content, error) {
	text, rest, err := readText(source, maxText)
	if err != nil {
		return Content{}, err
	}
	if object, found := jsonObjectIn(text); found {
		return readJSON(source, object, rest)
	}
	if rest != nil {
		return Content{}, errLongText
	}
	return readPlainText(text)
}

// CheckStart refuses a file by its size and its first bytes, if they show that
// [ReadFrom] would. It lets a caller that must load a file whole spare the memory.
func CheckStart(size int64, start []byte) error {
	if size <= maxText {
		return nil
	}
	text, _, err := readText(bytes.NewReader(start), len(start))
	if err == nil && !strings.Contains(text, backupMarker) && !strings.Contains(text, andstatusMarker) {
		return errLongText
	}
	return err
}

// ReadTheme returns the JSON object in a file that is meant to be a theme.
func ReadTheme(source io.Reader) ([]byte, error) {
	text, rest, err := readText(source, maxJSON)
	if err != nil {
		return nil, err
	}
	object, found := jsonObjectIn(text)
	if !found {
		object, found = objectWithin(text)
	}
	switch {
	case !found || strings.Contains(text, backupMarker):
		return nil, filetype.Identify([]byte(text), problem.New("this is not a theme: one is a JSON object, and starts with {"))
	case rest != nil:
		return nil, problem.New("a theme's file may take {0} MB", maxJSON>>20)
	}
	return []byte(object), nil
}

// ReadJSON returns the text of a file that is meant to be JSON, in UTF-8 and with its lines
// where they were.
func ReadJSON(data []byte) ([]byte, error) {
	text, rest, err := readText(bytes.NewReader(data), maxJSON)
	switch {
	case err != nil:
		return nil, err
	case rest != nil:
		return nil, problem.New("the text is larger than the limit of {0}", problem.New("{0} MB", maxJSON>>20))
	}
	lines := splitLines(text)
	if at := slices.IndexFunc(lines, func(line string) bool { return !utf8.ValidString(line) }); at >= 0 {
		return nil, problem.New("line {0}: {1}", at+1, problem.New("save the file as UTF-8"))
	}
	return []byte(strings.Join(lines, "\n")), nil
}

// readPlainText reads the formats that do not start like a JSON object.
func readPlainText(text string) (content Content, err error) {
	switch {
	case strings.TrimSpace(text) == "":
		err = problem.New("it is empty")
	case strings.Contains(text, backupMarker):
		err = problem.New("this backup is damaged: it must start with {")
	case hasReplay(text):
		content.Game, err = readReplay(text)
	case strings.Contains(text, rplPrefix):
		content.Game, err = readRPL(text)
	case isVerse(text):
		content.Game, err = readVerse(text)
		if err != nil && strings.ContainsAny(strings.TrimSpace(text), "\r\n") {
			// What looked like a replay's header may be the title of a board.
			if position, positionErr := readPosition(text); positionErr == nil {
				return position, nil
			}
		}
	default:
		if object, found := objectWithin(text); found {
			return readJSON(nil, object, nil)
		}
		return readPosition(text)
	}
	return content, err
}

// readPosition reads the plain formats that hold a board and no moves.
func readPosition(text string) (content Content, err error) {
	if len(text) > maxPositionText {
		return Content{}, errUnknown
	}
	if digits, found := hexIn(text); found {
		content.Game, err = readHex(digits)
		if err == nil && isNumber(digits) && !strings.Contains(text, "/") {
			content.Warning = problem.New("the number {0} was read as a hex position, with a digit for each cell", digits)
		}
		return content, err
	}
	text = strings.Map(plainForm, text)
	if isGnome(text) {
		content.Game, err = readGnome(text)
	} else {
		content.Game, err = readBoard(text)
	}
	if err != nil || content.Game.Rules().Merge() != core.Fibonacci {
		return content, err
	}
	if err := checkFibonacci(content.Game.State().Board); err != nil {
		return Content{}, err
	}
	content.Warning = problem.New("its numbers were read as Fibonacci tiles") // they could be exponents
	return content, nil
}

// checkFibonacci refuses a board that only one number makes a Fibonacci board, since that
// number is more likely mistyped. A 1 is not, for every such game starts with them.
func checkFibonacci(board core.Board) error {
	var faults []error
	for cell, tile := range board.All() {
		if tile.Value() == 1 {
			return nil
		}
		if _, err := parseCell(tile.String(), core.Doubles); err != nil {
			faults = append(faults, inCell(cell, err))
		}
	}
	if len(faults) > 1 {
		return nil
	}
	return faults[0]
}
