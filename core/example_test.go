package core_test

import (
	"fmt"
	"log"

	"twenty48/core"
)

// The same seed and moves give the same game on every platform.
func Example() {
	game, err := core.NewGame(core.Record{Rules: core.Classic(core.Size{Rows: 2, Cols: 4}), Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.State().Board)
	for _, d := range []core.Direction{core.Left, core.Down} {
		outcome := game.Move(d, nil)
		fmt.Println(game.State().Board, "after", d, "for", outcome.Gained, "points")
	}
	// Output:
	// 0,0,2,0/2,0,0,0
	// 2,0,0,0/2,0,0,4 after left for 0 points
	// 0,0,0,0/4,0,2,4 after down for 4 points
}

// A slide tries a move: it adds no tile, and leaves the board as it was.
func ExampleBoard_Slide() {
	board, err := core.ParseBoard("2,2,2,0/0,0,0,8")
	if err != nil {
		log.Fatal(err)
	}
	var steps []core.Step
	after, gained := board.Slide(core.Left, &steps)
	fmt.Println(after, "for", gained, "points")
	for _, step := range steps {
		fmt.Println(step.Tile, "from", step.From, "to", step.To, "merged:", step.Merged)
	}
	// Output:
	// 4,2,0,0/8,0,0,0 for 4 points
	// 2 from {0 0} to {0 0} merged: true
	// 2 from {0 1} to {0 0} merged: true
	// 2 from {0 2} to {0 1} merged: false
	// 8 from {1 3} to {1 0} merged: false
}

// Undo is a seek. The same move then gives the same tile, and another move marks the game.
func ExampleGame_Seek() {
	game, err := core.NewGame(core.Record{Rules: core.Classic(core.Size{Rows: 4, Cols: 4}), Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	first := game.Move(core.Down, nil)
	game.Seek(0)
	fmt.Println("same tile:", game.Move(core.Down, nil).Spawn == first.Spawn, "assisted:", game.Notes.Assisted)
	game.Seek(0)
	game.Move(core.Right, nil)
	fmt.Println("assisted:", game.Notes.Assisted)
	// Output:
	// same tile: true assisted: false
	// assisted: true
}

// A replay holds no score. Playing it through gives one.
func ExampleRecord_UnmarshalText() {
	var record core.Record
	if err := record.UnmarshalText([]byte("twenty48.1.BAQCCwEAP7mZmZmZmZo5iO3kGiU79gAAAAAAAAAHAAAAAAAAAADXyLnZBgAAAAAABY0BshoIBw")); err != nil {
		log.Fatal(err)
	}
	game, err := core.NewGame(record)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v scores %d\n", record.Moves, game.State().Score)
	// Output: [down right up left down] scores 16
}

func ExampleRules_Check() {
	rules := core.Classic(core.Size{Rows: 3, Cols: 3})
	rules.Target = 11 // a Tile is an exponent
	fmt.Println(rules.Check())
	// Output: the target of this 3x3 game is from 8 to 1024, not 2048
}
