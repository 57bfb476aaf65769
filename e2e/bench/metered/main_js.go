package main

import (
	"log"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// In a page there is only the example, since our own web version can say it all.
func main() {
	game, err := newCountingExample()
	if err != nil {
		log.Fatal(err)
	}
	page := js.Global().Get("Object").New()
	page.Set("send", js.FuncOf(func(js.Value, []js.Value) any {
		return js.Global().Get("JSON").Call("parse", string(game.Execute("state")))
	}))
	js.Global().Set("twenty48", page)
	if err := ebiten.RunGame(game); err != nil {
		log.Fatal(err)
	}
}
