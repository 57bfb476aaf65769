package theme

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"image"
	"maps"
	"slices"
	"strings"

	"twenty48/core"
	"twenty48/internal/problem"
)

// The limits on a player's own theme.
const (
	MaxFile        = 4 << 20 // bytes, with its pictures inside
	maxPictureSide = 1024    // pixels
)

var errTooLarge = problem.New("a theme may take {0} MB, with its pictures", MaxFile>>20)

// Pictures gives a theme its tile pictures.
type Pictures struct {
	// Read returns a file beside the theme's. It is nil if there is no such place.
	Read func(name string) ([]byte, error)
	// Decode refuses a picture with a side of more than maxSide.
	Decode func(data []byte, maxSide int) (image.Image, error)
}

// Parse reads a player's own theme. It also returns the theme's file with every
// picture inside it, which is the one to keep.
func Parse(data []byte, pictures Pictures) (t *Theme, whole []byte, err error) {
	if len(data) > MaxFile {
		return nil, nil, errTooLarge
	}
	f, err := decode(bytes.TrimPrefix(data, []byte("\ufeff")))
	if err != nil {
		return nil, nil, err
	}
	t, err = f.base()
	if err != nil {
		return nil, nil, err
	}
	if err := f.applyTo(t); err != nil {
		return nil, nil, err
	}
	if err := f.loadPictures(t, pictures); err != nil {
		return nil, nil, err
	}
	f.Version = fileVersion
	whole, err = json.Marshal(f)
	if len(whole) > MaxFile {
		return nil, nil, errTooLarge
	}
	return t, whole, err
}

// base returns the built-in theme that the file changes. If the file names none, it
// is light or dark, whichever has the text that is easier to read on the file's page.
func (f *file) base() (*Theme, error) {
	if f.Base != "" {
		if t := BuiltIn(strings.ToLower(strings.TrimSpace(f.Base))); t != nil {
			return t, nil
		}
		return nil, problem.New("base: {0} is not light, dark or clear", problem.Quote(f.Base, 20))
	}
	light, dark := BuiltIn("light"), BuiltIn("dark")
	page := light.inks[Page]
	if setColor(&page, "page", f.Colors.Page) == nil && Contrast(page, dark.inks[Text]) > Contrast(page, light.inks[Text]) {
		return dark, nil
	}
	return light, nil
}

func (f *file) loadPictures(t *Theme, pictures Pictures) error {
	total := 0
	for _, value := range slices.Sorted(maps.Keys(f.Tiles)) {
		entry := f.Tiles[value]
		if entry.Picture == "" {
			continue
		}
		tile, _ := core.ParseTile(value) // applyTo has checked it
		data, err := pictures.bytesOf(strings.TrimSpace(entry.Picture))
		total += len(data)
		if err == nil && total > MaxFile {
			err = errTooLarge
		}
		if err == nil {
			t.tiles[tile].Picture, err = pictures.Decode(data, maxPictureSide)
		}
		if err != nil {
			return problem.New("tile {0}: picture: {1}", tile, err)
		}
		entry.Picture = "data:;base64," + base64.StdEncoding.EncodeToString(data)
		f.Tiles[value] = entry
	}
	return nil
}

func (p Pictures) bytesOf(source string) ([]byte, error) {
	if !strings.HasPrefix(source, "data:") {
		if p.Read == nil {
			return nil, problem.New("{0} cannot be reached from here; put the picture in the theme as a data: URL", problem.Quote(source, 40))
		}
		return p.Read(source)
	}
	_, encoded, found := strings.Cut(source, ";base64,")
	data, err := base64.StdEncoding.DecodeString(encoded)
	if !found || err != nil {
		return nil, problem.New("the data: URL is not whole base64")
	}
	return data, nil
}
