package thinker

import (
	"encoding/json"
	"fmt"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/problem"
)

// The messages between the game and its worker, as JSON. Both come from one build,
// so a message is trusted to be whole.

// command goes to the worker. It starts a task, or without Boards or Fork cancels it.
type command struct {
	ID     uint32
	Boards []plainBoard
	Deal   core.Deal
	Limit  ai.Limit
	Fork   *coach.Fork
}

// report goes to the game. It has a result, or else the worker's status.
type report struct {
	ID     uint32
	Result *result

	Loading  bool
	Progress float64
	Fault    *plainError
}

func encode[M command | report](message M) []byte {
	data, _ := json.Marshal(message) // it holds nothing that JSON cannot
	return data
}

func decode[M command | report](data []byte) (message M) {
	_ = json.Unmarshal(data, &message) // encode has written it
	return message
}

// plainBoard is a [core.Board] with exported fields.
type plainBoard struct {
	Size  core.Size
	Tiles []core.Tile
}

func startCommand(id uint32, work task) command {
	c := command{ID: id, Deal: work.Deal, Limit: work.Limit, Fork: work.fork}
	for _, board := range work.Boards {
		plain := plainBoard{Size: board.Size()}
		for _, tile := range board.All() {
			plain.Tiles = append(plain.Tiles, tile)
		}
		c.Boards = append(c.Boards, plain)
	}
	return c
}

func (c command) task() task {
	request := Request{Deal: c.Deal, Limit: c.Limit}
	for _, plain := range c.Boards {
		board, _ := core.NewBoard(plain.Size) // it was a board's size
		for cell := range board.All() {
			board = board.With(cell, plain.Tiles[cell.Row*plain.Size.Cols+cell.Col])
		}
		request.Boards = append(request.Boards, board)
	}
	return task{request, c.Fork}
}

// plainError is a [problem.Translatable] with exported fields, so that a screen can
// still translate an error of the worker's.
type plainError struct {
	English, Format string
	Values          []plainValue
}

// plainValue has one of the kinds of value that package problem tells apart.
type plainValue struct {
	Cause *plainError
	Count *int
	Text  string
}

func toPlainError(err error) *plainError {
	if err == nil {
		return nil
	}
	translatable, ok := err.(problem.Translatable) //nolint:errorlint // only the outermost error has the whole message
	if !ok {
		return toPlainError(problem.Verbatim(err.Error()))
	}
	template, values := translatable.Template()
	plain := &plainError{English: err.Error(), Format: template, Values: make([]plainValue, len(values))}
	for i, value := range values {
		switch value := value.(type) {
		case error:
			plain.Values[i].Cause = toPlainError(value)
		case problem.Message:
			plain.Values[i].Cause = &plainError{English: string(value), Format: string(value)}
		case int:
			plain.Values[i].Count = &value
		default:
			plain.Values[i].Text = fmt.Sprint(value)
		}
	}
	return plain
}

func (e *plainError) Error() string { return e.English }

func (e *plainError) Template() (english string, values []any) {
	for _, value := range e.Values {
		switch {
		case value.Cause != nil:
			values = append(values, value.Cause)
		case value.Count != nil:
			values = append(values, *value.Count)
		default:
			values = append(values, value.Text)
		}
	}
	return e.Format, values
}
