package formats

import (
	"io"
	"strings"

	"twenty48/core"
	"twenty48/internal/problem"
)

// ReadBoards reads a list with one board on each line, in the notation of
// [core.ParseBoard]. Blank lines are left out. It passes each to take, which may refuse it.
func ReadBoards(source io.Reader, take func(core.Board) error) error {
	text, rest, err := readText(source, maxText)
	if err != nil {
		return err
	}
	if rest != nil {
		return errLongText
	}
	isEmpty := true
	for i, line := range splitLines(strings.Map(plainForm, text)) {
		line = strings.Trim(strings.TrimSpace(line), `"`) // a spreadsheet quotes what has commas
		if line == "" {
			continue
		}
		board, err := core.ParseBoard(line)
		if err == nil {
			err = take(board)
		}
		if err != nil {
			return problem.New("line {0}: {1}", i+1, err)
		}
		isEmpty = false
	}
	if isEmpty {
		return problem.New("it is empty")
	}
	return nil
}
