package main

import (
	"errors"
	"fmt"
	"time"

	"twenty48/internal/app"
	"twenty48/internal/control"
	"twenty48/internal/launch"
	"twenty48/internal/platform"
	"twenty48/internal/play"
	"twenty48/internal/store"
)

func main() {
	if err := run(); err != nil {
		platform.Fail(err)
	}
}

func run() error {
	var options launch.Options
	var ignored error
	for _, parameter := range options.Parameters() {
		if text, given := platform.Parameter(parameter.Name); given {
			if err := parameter.Set(text); err != nil {
				ignored = errors.Join(ignored, fmt.Errorf("%s: %w", parameter.Name, err))
			}
		}
	}
	opening, err := options.Opening()
	ignored = errors.Join(ignored, err)

	saved := store.Open(store.Options{
		Disk: new(store.Database), Journal: store.LocalStorage{}, Instance: platform.Random(), OnNews: platform.RequestFrame,
	})
	session, err := play.Open(play.World{Storage: saved, Now: time.Now, Random: platform.Random}, opening)
	if err != nil {
		return err
	}
	game, err := app.New(session, time.Now)
	if err != nil {
		return err
	}
	if ignored != nil {
		game.Screens().WarnOfAddress(ignored)
	}
	go control.ServePage(game.Execute)
	return game.Run()
}
