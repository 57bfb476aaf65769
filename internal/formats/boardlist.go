package formats

import (
	"io"
	"strings"

	"twenty48/core"
	"twenty48/internal/problem"
)

// ReadBoards reads a list with one board on each line, in the notation of
// [core.ParseBoard]. Blank lines are left out. Check may refuse a board.
func ReadBoards(source io.Reader, check func(core.Board) error) (boards []core.Board, err error) {
	text, rest, err := readText(source, maxText)
	if err != nil {
		return nil, err
	}
	if rest != nil {
		return nil, errLongText
	}
	for i, line := range splitLines(strings.Map(plainForm, text)) {
		line = strings.Trim(strings.TrimSpace(line), `"`) // a spreadsheet quotes what has commas
		if line == "" {
			continue
		}
		board, err := core.ParseBoard(line)
		if err == nil {
			err = check(board)
		}
		if err != nil {
			return nil, problem.New("line {0}: {1}", i+1, err)
		}
		boards = append(boards, board)
	}
	if len(boards) == 0 {
		return nil, problem.New("it is empty")
	}
	return boards, nil
}
