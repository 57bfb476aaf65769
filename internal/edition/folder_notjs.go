//go:build !js

package edition

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"twenty48/assets"
	"twenty48/internal/platform"
	"twenty48/internal/problem"
	"twenty48/internal/ui"
)

// Folder is an edition's files, as they are on the disk.
type Folder struct {
	Files []ui.File // named as in [FileNames], and in that order
	name  string
}

// Read reads the edition in dir, or for "" the one that is built in. The letter case of
// its files' names does not matter, and other files are left alone.
func Read(dir string) (Folder, error) {
	folder, source := Folder{name: "edition"}, assets.Edition()
	if dir != "" {
		absolute, err := filepath.Abs(dir)
		if err != nil {
			return Folder{}, err
		}
		folder.name, source = filepath.Base(absolute), os.DirFS(dir)
	}
	entries, _ := fs.ReadDir(source, ".") // the check for edition.json covers a failure
	for _, names := range FileNames() {
		name, found := firstOf(names, entries)
		if found == "" {
			continue
		}
		data, err := readFile(source, found)
		if err != nil {
			return Folder{}, err
		}
		folder.Files = append(folder.Files, ui.File{Name: name, Data: data})
	}
	if len(folder.Files) == 0 || folder.Files[0].Name != SettingsFile {
		return Folder{}, problem.New("{0} is not a folder with an edition.json", problem.Quote(dir, 200))
	}
	return folder, nil
}

// firstOf returns the first of some names that a folder has, and its spelling there.
func firstOf(names []string, entries []fs.DirEntry) (name, found string) {
	for _, name := range names {
		if at := slices.IndexFunc(entries, func(entry fs.DirEntry) bool { return strings.EqualFold(entry.Name(), name) }); at >= 0 {
			return name, entries[at].Name()
		}
	}
	return "", ""
}

func readFile(source fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(source, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, platform.FolderError(name)
	case info.Size() > int64(platform.MaxPhoto):
		return nil, platform.MaxPhoto.Check(name, info.Size())
	}
	return fs.ReadFile(source, name)
}

// PlainSettings is the plain game's edition.json, without its spaces. While a site's file
// is this one, its page looks for no others.
const PlainSettings = `{"version":1,"title":"2048","tagline":"","flags":{}}`

// IsPlain reports whether the folder is that of the plain game.
func (f Folder) IsPlain() bool {
	return len(f.Files) == 1 && strings.Join(strings.Fields(string(f.Files[0].Data)), "") == PlainSettings
}

// SavesID tells the saved games of the edition that was parsed from this folder from those of others.
func (f Folder) SavesID(e *Edition) string { return cmp.Or(e.ID, f.name) }

// SavesIn returns where that edition keeps its saved data, given where the plain game does.
func (f Folder) SavesIn(plain string, e *Edition) string {
	if f.IsPlain() {
		return plain
	}
	id := f.SavesID(e)
	words := strings.FieldsFunc(strings.ToLower(id), func(char rune) bool { return !unicode.IsLetter(char) && !unicode.IsDigit(char) })
	return filepath.Join(plain, "editions", fmt.Sprintf("%.40s-%s", strings.Join(words, "-"), checksum([]byte(id))))
}
