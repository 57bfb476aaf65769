package ai_test

import (
	"context"
	"fmt"
	"log"

	"twenty48/ai"
	"twenty48/ai/shipped"
	"twenty48/core"
)

// A player needs no model, though it is much stronger with one.
func Example() {
	game, err := core.NewGame(core.Record{Rules: core.Classic(core.Size{Rows: 3, Cols: 3}), Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	player := ai.NewPlayer(ai.Options{})
	for !game.Over() && game.State().Board.Top().Value() < 128 {
		advice := player.Advise(context.Background(), game.State().Board, game.Rules().FourChance, ai.Limit{Depth: 4})
		game.Move(advice.Best, nil)
	}
	fmt.Println("top tile:", game.State().Board.Top())
	// Output: top tile: 128
}

// A review judges each move on the board before it.
func ExampleAdvice_Judge() {
	game, err := core.NewGame(core.Record{Rules: core.Classic(core.Size{Rows: 2, Cols: 3}), Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	for turn := 0; !game.Over(); turn++ {
		game.Move(core.Directions()[turn%4], nil)
	}
	player := ai.NewPlayer(ai.Options{})
	grades := map[ai.Grade]int{}
	for n, played := range game.Record().Moves {
		advice := player.Advise(context.Background(), game.StateAt(n).Board, game.Rules().FourChance, ai.Limit{Depth: 4})
		grades[advice.Judge(played).Grade]++
	}
	fmt.Printf("%d of %d moves were the best\n", grades[ai.Best], game.Len())
	// Output: 7 of 15 moves were the best
}

func ExamplePlayer_Advise() {
	model, err := ai.LoadModel(shipped.File(), nil)
	if err != nil {
		log.Fatal(err)
	}
	board, err := core.ParseBoard("32,16,128,64/64,8,8,32/128,32,256,16/16,64,32,128")
	if err != nil {
		log.Fatal(err)
	}
	advice := ai.NewPlayer(ai.Options{Model: model}).Advise(context.Background(), board, 0.1, ai.Limit{Depth: 3})
	fmt.Println("best:", advice.Best)
	fmt.Println("right:", advice.Judge(core.Right).Grade)
	// Output:
	// best: left
	// right: blunder
}
