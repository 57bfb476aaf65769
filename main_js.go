// Twenty48 plays 2048, here in a browser. This file only wires the parts together.
package main

import (
	"errors"
	"time"

	"twenty48/internal/app"
	"twenty48/internal/control"
	"twenty48/internal/edition"
	"twenty48/internal/formats"
	"twenty48/internal/launch"
	"twenty48/internal/leaderboard"
	"twenty48/internal/library"
	"twenty48/internal/library/store"
	"twenty48/internal/platform/browser"
	"twenty48/internal/problem"
)

func main() {
	if err := run(); err != nil {
		browser.Fail(err)
	}
}

func run() error {
	host := browser.New()
	files, unread := browser.ReadEdition()
	own, faults := edition.Parse(files, edition.Pictures{Decode: host.DecodePicture, Scale: browser.ScalePhoto})
	options, ignored := readAddress()
	opening, think, err := options.Over(own.Defaults)
	ignored = errors.Join(ignored, err)

	saved := store.Open(store.Options{
		Disk: new(store.Database), Journal: store.LocalStorage{}, Instance: browser.Random(), OnEvent: host.RequestFrame,
	})
	current, err := library.Start(library.World{Storage: saved, Now: time.Now, Random: browser.Random}, opening)
	if err != nil {
		return err
	}
	takeOverOriginal(current)
	// The address forgets these. They outlast a reload unless the player has chosen others.
	current.Library().OfferSettings(options.Looks)

	server, badServer := siteServer()
	game, err := app.New(app.Options{Host: host, Current: current, Now: time.Now, ThinkTime: think, Edition: own, SiteServer: server})
	if err != nil {
		return err
	}
	game.Screens().Override(options.Looks, nil)
	if badServer != nil {
		game.Screens().WarnOfSite(badServer)
	}
	if faults := errors.Join(unread, faults); faults != nil {
		game.Screens().WarnOfEdition(faults)
	}
	if ignored != nil {
		game.Screens().WarnOfAddress(ignored)
	}
	go control.ServePage(game.Execute)
	return game.Run()
}

// readAddress leaves out the parameters that are wrong, and says why.
func readAddress() (options launch.Options, ignored error) {
	for _, parameter := range options.Parameters() {
		if text, given := browser.Parameter(parameter.Name); given {
			if err := parameter.Set(text); err != nil {
				ignored = errors.Join(ignored, problem.New("{0}: {1}", parameter.Name, err))
			}
		}
	}
	if err := options.RefuseThemeFile(); err != nil {
		ignored = errors.Join(ignored, problem.New("{0}: {1}", "theme", err))
	}
	return options, ignored
}

// siteServer never looks at the address, so that no link can choose a server.
func siteServer() (string, error) {
	if address := browser.SiteServer(); address != "" {
		return leaderboard.ParseAddress(address)
	}
	return "", nil
}

// takeOverOriginal lets a site replace the original 2048 with this one. Whatever
// else may lie under those keys is not ours to complain of.
func takeOverOriginal(current *library.Current) {
	var storage store.LocalStorage
	game, best, _ := formats.OriginalState(storage.Item("gameState"), storage.Item("bestScore"))
	current.TakeOver(game, best)
}
