// Package edition reads the folder that gives the game an owner's title, look and
// rules. docs/editions.md describes it.
package edition

import (
	"cmp"
	"errors"
	"image"
	"slices"

	"twenty48/internal/formats"
	"twenty48/internal/jsonfile"
	"twenty48/internal/launch"
	"twenty48/internal/problem"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/typeface"
)

// Edition is what an owner has changed. The zero Edition is the plain game.
type Edition struct {
	// ID tells the edition's saved games from those of others. It is "" if edition.json
	// has neither an id nor a title.
	ID      string
	Tagline string
	// Server is the address of a leaderboard, or "".
	Server string
	// Defaults hold wherever neither the player nor a flag has chosen otherwise.
	Defaults launch.Options
	Icon     image.Image // a square, or nil
	Fonts    []ui.File   // as [typeface.Typeface.UseOwnFonts] takes them
	// Theme is that of theme.json, or nil. Decor goes on top of it, or of a built-in theme.
	Theme *theme.Theme
	Decor theme.Decor

	title  string
	hidden []Entry
}

// Entry names an entry of the menu.
type Entry string

// The entries that an edition can hide.
const (
	Today    Entry = "today"
	Choose   Entry = "choose"
	Race     Entry = "race"
	Learn    Entry = "learn"
	Records  Entry = "records"
	Analyse  Entry = "analyse"
	Settings Entry = "settings"
)

// Title returns the game's name.
func (e *Edition) Title() string { return cmp.Or(e.title, "2048") }

// Shows reports whether the menu has an entry.
func (e *Edition) Shows(entry Entry) bool { return !slices.Contains(e.hidden, entry) }

// HasLook reports whether the edition has a theme of its own.
func (e *Edition) HasLook() bool { return e.Theme != nil || e.Decor != theme.Decor{} }

// Pictures are the system's means of reading pictures.
type Pictures struct {
	// Decode refuses a picture with a side of more than maxSide.
	Decode func(data []byte, maxSide int) (image.Image, error)
	// Scale returns the file of a photo that is made to fit.
	Scale func(photo []byte, fit ui.Fit) ([]byte, error)
}

// The sides, in pixels, to which larger pictures are scaled down.
const (
	squareSide     = 512
	backgroundSide = 1600
)

// Parse reads an edition's files. It leaves out whatever is wrong, so the edition can
// be played in spite of an error, which names the file of each fault.
func Parse(files []ui.File, pictures Pictures) (Edition, error) {
	var e Edition
	var faults []error
	for _, file := range files {
		for _, fault := range e.read(file, files, pictures) {
			if fault != nil {
				faults = append(faults, problem.New("{0}: {1}", file.Name, fault))
			}
		}
	}
	return e, errors.Join(faults...)
}

// read takes in one of the files, and returns its faults.
func (e *Edition) read(file ui.File, all []ui.File, pictures Pictures) []error {
	var err error
	square := ui.Fit{Side: squareSide, Square: true}
	switch stem := stemOf(file.Name); stem {
	case "edition":
		return e.readSettings(file.Data)
	case "theme":
		e.Theme, err = readTheme(file.Data, all, pictures)
	case "icon":
		e.Icon, err = pictures.load(file.Data, square)
	case "background":
		e.Decor.Background, err = pictures.load(file.Data, ui.Fit{Side: backgroundSide})
	case "font", "font-bold":
		if !typeface.IsFont(file.Data) {
			return []error{problem.New("this is not a TrueType or OpenType font")}
		}
		// The bold font goes first, since the other serves both weights.
		e.Fonts = slices.Insert(e.Fonts, 0, ui.File{Name: stem + ".otf", Data: file.Data})
	default:
		tile, _ := theme.ParseTile(stem) // FileNames has no other stems
		e.Decor.Pictures[tile], err = pictures.load(file.Data, square)
	}
	return []error{err}
}

// load decodes a picture, and scales it down only if it must, since that costs quality.
func (p Pictures) load(data []byte, fit ui.Fit) (image.Image, error) {
	if picture, err := p.Decode(data, fit.Side); err == nil {
		return picture, nil
	}
	small, err := p.Scale(data, fit)
	if err != nil {
		return nil, err
	}
	return p.Decode(small, fit.Side)
}

func readTheme(data []byte, all []ui.File, pictures Pictures) (*theme.Theme, error) {
	text, err := formats.ReadJSON(data)
	if err != nil {
		return nil, err
	}
	own, err := theme.Parse(text, theme.Pictures{Decode: pictures.Decode, Read: func(name string) ([]byte, error) {
		if at := slices.IndexFunc(all, func(file ui.File) bool { return file.Name == name }); at >= 0 {
			return all[at].Data, nil
		}
		return nil, problem.New("in an edition, a picture is named after its tile, such as 2.png")
	}})
	if err != nil {
		return nil, jsonfile.WithLine(text, err)
	}
	return own.Theme(), nil
}
