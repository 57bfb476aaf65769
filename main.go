//go:build !js

// Twenty48 plays 2048: in a window, for a program on its standard input, or,
// built for WebAssembly, in a browser. This file and main_js.go only wire the
// parts together.
package main

import (
	"os"
	"runtime/debug"
	"time"

	"twenty48/ai/shipped"
	"twenty48/internal/app"
	"twenty48/internal/cli"
	"twenty48/internal/coach/thinker"
	"twenty48/internal/platform/desktop"
	"twenty48/internal/platform/native"
)

func main() {
	desktop.JoinConsole()
	program := cli.Program{
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr,
		Now: time.Now, Random: native.Random,
		ShippedModel: shipped.FileFor, ShippedEndgame: shipped.Endgame, OnModelLoaded: collectOften,
		BeforeInterrupt: desktop.BeforeInterrupt, DecodePicture: native.DecodePicture, ScalePhoto: native.ScalePhoto,
		NewWindow: newWindow, OnEvent: native.RequestFrame, BeforeImport: limitMemory,
	}
	os.Exit(program.Run(os.Args[1:]))
}

func newWindow(options cli.WindowOptions) (cli.Window, error) {
	game, err := app.New(app.Options{
		Host: desktop.New(options.Folder), Current: options.Current, Now: time.Now,
		ThinkTime: options.ThinkTime, Server: options.Server, JoinCode: options.JoinCode, OnModelLoaded: collectOften,
		Edition: options.Edition,
	})
	if err != nil {
		return nil, err
	}
	game.Screens().Override(options.Looks, options.OwnTheme)
	if options.EditionFaults != nil {
		game.Screens().WarnOfEdition(options.EditionFaults)
	}
	return game, nil
}

// limitMemory has garbage collected early enough that the largest backup takes under 300 MB.
func limitMemory() { debug.SetMemoryLimit(220 << 20) }

func collectOften() { debug.SetGCPercent(thinker.GCPercent) }
