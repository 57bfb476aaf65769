package theme

import (
	"bytes"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"

	"twenty48/assets"
)

// The themes that are built into the game: each JSON file in assets/themes is one.

const (
	shippedFolder = "themes"
	shippedEnding = ".json"
)

// Names lists the built-in themes by their files' names, in lower case. Light and dark come first.
func Names() []string {
	names := []string{"light", "dark", "clear", "ocean", "garden"}
	files := shippedFiles()
	names = slices.DeleteFunc(names, func(name string) bool { return files[name] == "" })
	ours := len(names)
	for name := range files {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	slices.Sort(names[ours:])
	return names
}

// shippedFiles returns each built-in theme's path, by its name.
func shippedFiles() map[string]string {
	files := map[string]string{}
	entries, _ := fs.ReadDir(assets.Files(), shippedFolder) // it is built in
	for _, entry := range entries {
		if name, isTheme := strings.CutSuffix(strings.ToLower(entry.Name()), shippedEnding); isTheme {
			files[name] = path.Join(shippedFolder, entry.Name())
		}
	}
	return files
}

// BuiltIn returns a built-in theme without the pictures that its file names, or nil if
// there is none of that name that can be used.
func BuiltIn(name string) *Theme {
	t, _ := Load(name, nil)
	return t
}

// Load returns a built-in theme, with its pictures unless decodePicture is nil.
func Load(name string, decodePicture func(data []byte, maxSide int) (image.Image, error)) (*Theme, error) {
	data, err := fs.ReadFile(assets.Files(), shippedFiles()[name])
	if err != nil {
		return nil, err
	}
	return parseShipped(name, data, Pictures{Decode: decodePicture, Read: func(name string) ([]byte, error) {
		return fs.ReadFile(assets.Files(), path.Join(shippedFolder, name))
	}})
}

func parseShipped(name string, data []byte, pictures Pictures) (*Theme, error) {
	f, err := decode(bytes.TrimPrefix(data, []byte("\ufeff")))
	if err != nil {
		return nil, err
	}
	own, t := Own{file: f}, &Theme{Corner: usualCorner}
	switch name {
	case "light": // it has every colour
	case "dark", "clear": // other themes are based on these, so they cannot choose
		t, err = Load("light", nil)
	default:
		t, err = f.base()
	}
	if err == nil {
		err = f.applyTo(t)
	}
	if err == nil && pictures.Decode != nil {
		err = own.loadPictures(pictures)
	}
	if err != nil {
		return nil, err
	}
	if name == "garden" {
		t.plantFlowers()
	}
	own.putPicturesOn(t)
	return t, nil
}
