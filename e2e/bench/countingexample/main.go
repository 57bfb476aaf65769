// Countingexample is the engine's examples/2048, made to say how many presses it
// took: it answers each line of standard input as the control protocol answers
// "state", with that number as its moves and an empty board.
//
// The example reads the keys only while its board has no task, so a press
// counts if it comes in such a tick, even when no tile can move that way.
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"reflect"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"
	example "github.com/hajimehoshi/ebiten/v2/examples/2048/2048"
)

type countingGame struct {
	*example.Game
	keys  *example.Input
	tasks reflect.Value // the board's list of tasks, which it does not export
	taken atomic.Int64
}

func (g *countingGame) Update() error {
	if _, pressed := g.keys.Dir(); pressed && g.tasks.Len() == 0 {
		g.taken.Add(1)
	}
	return g.Game.Update()
}

func (g *countingGame) answerQuestions() {
	for questions := bufio.NewScanner(os.Stdin); questions.Scan(); {
		fmt.Printf(`{"board":[[0,0],[0,0]],"moves":%d}`+"\n", g.taken.Load())
	}
}

func main() {
	inner, err := example.NewGame()
	if err != nil {
		log.Fatal(err)
	}
	board := reflect.ValueOf(inner).Elem().FieldByName("board").Elem()
	game := &countingGame{Game: inner, keys: example.NewInput(), tasks: board.FieldByName("tasks")}
	go game.answerQuestions()
	ebiten.SetWindowSize(example.ScreenWidth, example.ScreenHeight)
	if err := ebiten.RunGame(game); err != nil {
		log.Fatal(err)
	}
}
