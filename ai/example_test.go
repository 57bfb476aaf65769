package ai_test

import (
	"context"
	"fmt"
	"log"

	"twenty48/ai"
	"twenty48/ai/shipped"
	"twenty48/core"
)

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
