//go:build !js

package cli

import (
	"flag"

	"twenty48/internal/edition"
	"twenty48/internal/library/store"
)

// dataFlags are the flags that choose the edition, and the folder of its saved data.
type dataFlags struct{ dir, edition string }

func newDataFlags(flags *flag.FlagSet) *dataFlags {
	var d dataFlags
	flags.StringVar(&d.dir, "data", "", "keep saved data in this `DIR` instead of the system's place for it")
	flags.StringVar(&d.edition, "edition", "", "use the edition in this `DIR`, which has its own saved data")
	return &d
}

// openedEdition is the edition that is in use, which may be the plain game.
type openedEdition struct {
	edition.Edition
	faults error // in the parts that were left out
	folder edition.Folder
}

// openEdition prints an edition's faults, and fails only if its files cannot be read.
func (p *Program) openEdition(dir string) (*openedEdition, error) {
	folder, err := edition.Read(dir)
	if err != nil {
		return nil, err
	}
	opened := &openedEdition{folder: folder}
	opened.Edition, opened.faults = edition.Parse(folder.Files, edition.Pictures{Decode: p.DecodePicture, Scale: p.ScalePhoto})
	if opened.faults != nil {
		p.say("part of the edition was ignored:\n" + opened.faults.Error())
	}
	return opened, nil
}

// saves returns the edition's folder in the one that -data names, or else in the system's place.
func (e *openedEdition) saves(dir string) (folder store.Folder, err error) {
	if folder = store.Folder(dir); dir == "" {
		folder, err = store.DefaultFolder()
	}
	return store.Folder(e.folder.SavesIn(string(folder), &e.Edition)), err
}

// dataFolder returns the folder of saved data that the flags choose.
func (p *Program) dataFolder(flags *dataFlags) (store.Folder, error) {
	opened, err := p.openEdition(flags.edition)
	if err != nil {
		return "", err
	}
	return opened.saves(flags.dir)
}
