//go:build !js

package cli

import (
	"flag"

	"twenty48/internal/play"
	"twenty48/internal/play/store"
)

func dataFlag(flags *flag.FlagSet) *string {
	return flags.String("data", "", "keep saved data in this `DIR` instead of the system's place for it")
}

// dataFolder returns the folder that -data names, or else the system's place.
func dataFolder(dir string) (store.Folder, error) {
	if dir == "" {
		return store.DefaultFolder()
	}
	return store.Folder(dir), nil
}

// openStore also sees to it that an interrupt loses no move.
func (p *Program) openStore(folder store.Folder) *store.Store {
	saved := store.Open(store.Options{Disk: folder, Instance: p.Random(), OnNews: p.OnNews})
	if p.BeforeInterrupt != nil {
		p.BeforeInterrupt(func() { _ = saved.Flush() }) // a failure has been news already
	}
	return saved
}

func (p *Program) closeStore(saved *store.Store) {
	_ = saved.Close() // a failure is news
	p.sayNews(saved.News())
}

func (p *Program) sayNews(news []play.News) {
	for _, item := range news {
		p.say(item.String())
	}
}

func (p *Program) world(storage play.Storage) play.World {
	return play.World{Storage: storage, Now: p.Now, Random: p.Random}
}
