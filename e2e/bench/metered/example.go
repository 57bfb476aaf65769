package main

import (
	"fmt"
	"reflect"
	"sync/atomic"

	example "github.com/hajimehoshi/ebiten/v2/examples/2048/2048"
)

// countingExample is the example, made to say how many presses it took. It reads
// the keys only while its board has no task, so a press counts if it comes in such
// a tick, even when no tile can move that way.
type countingExample struct {
	*example.Game
	keys  *example.Input
	tasks reflect.Value // the board's list of tasks, which it does not export
	taken atomic.Int64
}

func newCountingExample() (*countingExample, error) {
	game, err := example.NewGame()
	if err != nil {
		return nil, err
	}
	board := reflect.ValueOf(game).Elem().FieldByName("board").Elem()
	return &countingExample{Game: game, keys: example.NewInput(), tasks: board.FieldByName("tasks")}, nil
}

func (g *countingExample) Update() error {
	if _, pressed := g.keys.Dir(); pressed && g.tasks.Len() == 0 {
		g.taken.Add(1)
	}
	return g.Game.Update()
}

// Execute answers any command as the control protocol answers "state", with the
// presses as its moves and an empty board.
func (g *countingExample) Execute(string) []byte {
	return fmt.Appendf(nil, `{"board":[[0,0],[0,0]],"moves":%d}`, g.taken.Load())
}
