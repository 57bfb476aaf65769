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
	"twenty48/internal/jsonfile"
	"twenty48/internal/problem"
)

// The limits on a player's own theme.
const (
	maxPictures    = 4 << 20 // bytes of all its pictures' files
	maxPictureSide = 1024    // pixels
	maxKept        = 6 << 20 // bytes of its file with the pictures inside, which take a third more in base64
)

// Own is a player's own theme, as its file says it. Its methods return changed copies.
type Own struct {
	file     file // without pictures
	pictures [LastTile + 1]Picture
}

// Picture is a tile's picture. The zero Picture is none.
type Picture struct {
	File  []byte
	Image image.Image
}

// Pictures gives a theme its tile pictures.
type Pictures struct {
	// Read returns a file beside the theme's. It is nil if there is no such place.
	Read func(name string) ([]byte, error)
	// Decode refuses a picture with a side of more than maxSide.
	Decode func(data []byte, maxSide int) (image.Image, error)
}

// Parse reads a theme's file.
func Parse(data []byte, pictures Pictures) (Own, error) {
	f, err := decode(bytes.TrimPrefix(data, []byte("\ufeff")))
	if err != nil {
		return Own{}, err
	}
	own := Own{file: f}
	if _, err := own.build(); err != nil {
		return Own{}, err
	}
	if err := own.loadPictures(pictures); err != nil {
		return Own{}, err
	}
	return own, nil
}

// NameIn returns the name in a theme's file, or "". It decodes no picture.
func NameIn(data []byte) string {
	var head struct{ Name string }
	_ = json.Unmarshal(data, &head) // Parse says what is wrong, if the theme is chosen
	return head.Name
}

// ColorsIn returns the theme in a file without its pictures, or nil if the file has a fault.
func ColorsIn(data []byte) *Theme {
	f, err := decode(data)
	if err != nil {
		return nil
	}
	t, _ := Own{file: f}.build() // it is nil with an error
	return t
}

// Theme returns the looks that the file gives.
func (o Own) Theme() *Theme {
	t, _ := o.build() // Parse has checked the file, and the methods keep it sound
	return t
}

func (o Own) build() (*Theme, error) {
	t, err := o.file.base()
	if err != nil {
		return nil, err
	}
	if err := o.file.applyTo(t); err != nil {
		return nil, err
	}
	o.putPicturesOn(t)
	return t, nil
}

func (o *Own) putPicturesOn(t *Theme) {
	for tile, picture := range o.pictures {
		if picture.Image != nil {
			t.tiles[tile].Picture = picture.Image
		}
	}
}

// File returns the theme's file, with every picture inside it.
func (o Own) File() ([]byte, error) {
	for tile, picture := range o.pictures {
		if picture.File != nil {
			o = o.withTile(core.Tile(tile), func(entry *tileFile) {
				entry.Picture = "data:;base64," + base64.StdEncoding.EncodeToString(picture.File)
			})
		}
	}
	o.file.Version = fileVersion
	data, err := json.Marshal(o.file)
	if len(data) > maxKept {
		return nil, problem.New("with its pictures, the theme would take more than {0} MB to keep", maxKept>>20)
	}
	return data, err
}

// base returns the built-in theme that the file changes. If the file names none, it
// is light or dark, whichever has the text that is easier to read on the file's page.
func (f *file) base() (*Theme, error) {
	if f.Base != "" {
		name := strings.ToLower(strings.TrimSpace(f.Base))
		if !slices.Contains([]string{"light", "dark", "clear"}, name) {
			return nil, jsonfile.At("base", problem.New("base: {0} is not light, dark or clear", problem.Quote(f.Base, 20)))
		}
		return BuiltIn(name), nil
	}
	light, dark := BuiltIn("light"), BuiltIn("dark")
	page := light.inks[Page]
	if setColor(&page, "page", f.Colors.Page) == nil && Contrast(page, dark.inks[Text]) > Contrast(page, light.inks[Text]) {
		return dark, nil
	}
	return light, nil
}

// loadPictures takes the pictures out of the file, and decodes them.
func (o *Own) loadPictures(pictures Pictures) error {
	total := 0
	for _, value := range slices.Sorted(maps.Keys(o.file.Tiles)) {
		entry := o.file.Tiles[value]
		if entry.Picture == "" {
			continue
		}
		tile, _ := core.ParseTile(value) // applyTo has checked it
		data, err := pictures.bytesOf(strings.TrimSpace(entry.Picture))
		total += len(data)
		if err == nil && total > maxPictures {
			err = problem.New("a theme's pictures may take {0} MB together", maxPictures>>20)
		}
		if err == nil {
			o.pictures[tile], err = pictures.Load(data)
		}
		if err != nil {
			return inTile(value, jsonfile.At("picture", problem.New("tile {0}: picture: {1}", tile, err)))
		}
		entry.Picture = ""
		o.file.Tiles[value] = entry
	}
	return nil
}

// Load decodes a picture's file.
func (p Pictures) Load(data []byte) (Picture, error) {
	decoded, err := p.Decode(data, maxPictureSide)
	return Picture{File: data, Image: decoded}, err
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
