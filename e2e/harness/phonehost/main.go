//go:build !js

// Phonehost stands in for the Android and iOS apps: it runs the phone's build of
// the game in a window, with its saved data in the folder that is its argument.
//
// Each line of standard input gets one line of JSON in answer:
//
//	call METHOD [ARGUMENTS]  calls a method of the game, and gives its results
//	asked                    gives the game's oldest unread request, or null
//	screen                   gives the text and the place of every control that shows
//
// Any other line is a command of the control protocol.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"reflect"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"twenty48/internal/app"
	"twenty48/internal/app/phoneapp"
	"twenty48/internal/control"
)

func main() {
	asked := make(requests, 64)
	game, engineGame, err := phoneapp.Open(asked, os.Args[1], 0, nil)
	if err != nil {
		log.Fatal("phonehost: ", err)
	}
	h := host{game, engineGame, asked}
	go func() { _ = control.Serve(os.Stdin, os.Stdout, h.execute) }() // the test sees a missing answer
	ebiten.SetWindowSize(400, 900)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if err := ebiten.RunGame(engineGame); err != nil {
		log.Fatal("phonehost: ", err)
	}
}

type host struct {
	game  *phoneapp.Game
	app   *app.App
	asked requests
}

func (h host) execute(line string) []byte {
	switch command, rest, _ := strings.Cut(line, " "); command {
	case "call":
		method, arguments, _ := strings.Cut(rest, " ")
		return encode(call(reflect.ValueOf(h.game).MethodByName(method), arguments))
	case "asked":
		return encode(h.asked.oldest())
	case "screen":
		return encode(h.screen(rest))
	}
	return h.app.Execute(line)
}

// call does what the generated binding does for Java and Objective-C.
func call(method reflect.Value, arguments string) (results []any) {
	var values []reflect.Value
	var pointers []any
	for parameter := range method.Type().Ins() {
		pointer := reflect.New(parameter)
		values, pointers = append(values, pointer.Elem()), append(pointers, pointer.Interface())
	}
	if err := json.Unmarshal([]byte(arguments), &pointers); err != nil {
		panic(fmt.Errorf("%s: %w", arguments, err))
	}
	for _, result := range method.Call(values) {
		results = append(results, result.Interface())
	}
	return results
}

func encode[T any](value T) []byte {
	line, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return line
}
