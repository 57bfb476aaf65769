// Package lesson has the lessons, which are played and not read. Each is a data file
// with a board, a goal and a test of success.
//
// To add one, put its file in assets/learn/lessons and teach its [Rule] to the scripted
// student in student_test.go. The tests then check that following the advice passes the
// lesson, and that guessing seldom does.
package lesson

import (
	"twenty48/core"
	"twenty48/internal/jsonfile"
	"twenty48/internal/problem"
)

// Folder holds the lessons' files, among the assets that load on demand. The names of
// the files give the order.
const Folder = "learn/lessons"

// Lesson is one rule of thumb, and a board to try it on. Its texts are in English.
type Lesson struct {
	// Rule is what the lesson teaches. A player's progress is stored under it.
	Rule   Rule   `json:"rule"`
	Title  string `json:"title"`
	Advice string `json:"advice"`
	Goal   string `json:"goal"`
	Board  string `json:"board"`
	Seed   uint64 `json:"seed"` // deals the new tiles
	Test   Test   `json:"test"`

	start core.Record
}

// Parse reads a lesson's file.
func Parse(file []byte) (Lesson, error) {
	var l Lesson
	if err := jsonfile.DecodeStrictly(file, &l); err != nil {
		return Lesson{}, err
	}
	board, err := core.ParseBoard(l.Board)
	if err != nil {
		return Lesson{}, err
	}
	if l.Rule == "" || l.Test.Tile == 0 && l.Test.Empty == 0 && l.Test.Moves == 0 {
		return Lesson{}, problem.New("the lesson {0} needs a rule, and a test with a tile, empty cells or moves", problem.Quote(l.Title, 80))
	}
	l.start = core.Record{Rules: core.Classic(board.Size()), Origin: core.Position, Seed: l.Seed, Start: board}
	_, err = core.NewGame(l.start)
	return l, err
}

// Start returns a new game on the lesson's board.
func (l Lesson) Start() *core.Game {
	game, _ := core.NewGame(l.start) // Parse has checked it
	return game
}
