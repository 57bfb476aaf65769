//go:build !js

package cli

import (
	"fmt"
	"slices"

	"twenty48/internal/library"
	"twenty48/internal/library/store"
)

// openStore opens a folder of saved data, and has it flushed before an interrupt ends the program.
func (p *Program) openStore(folder store.Folder) *store.Store {
	saved := store.Open(store.Options{Disk: folder, Instance: p.Random(), OnEvent: p.OnEvent})
	if p.BeforeInterrupt != nil {
		p.BeforeInterrupt(func() { _ = saved.Flush() }) // the player has been told of a failure
	}
	return saved
}

// closeStore writes what is pending, prints the events, and returns the reason if
// something could not be saved.
func (p *Program) closeStore(saved *store.Store) error {
	err := saved.Close()
	p.sayEvents(slices.DeleteFunc(saved.Events(), func(event library.Event) bool {
		return event.Kind == library.CannotSave && err != nil // the caller reports it
	}))
	if err != nil {
		return fmt.Errorf("cannot save: %w", err)
	}
	return nil
}

func (p *Program) sayEvents(events []library.Event) {
	for _, item := range events {
		p.say(item.String())
	}
}

func (p *Program) world(storage library.Storage) library.World {
	return library.World{Storage: storage, Now: p.Now, Random: p.Random}
}
