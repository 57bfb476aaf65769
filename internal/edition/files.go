package edition

import (
	"encoding/json"
	"hash/crc32"
	"strconv"
	"strings"

	"twenty48/core"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// SettingsFile is the one file that an edition needs.
const SettingsFile = "edition.json"

// FileNames lists an edition's files, each by all the names that it may have. A browser
// cannot list a folder, and has to ask for these.
func FileNames() [][]string {
	withEndings := func(stem string, endings ...string) (names []string) {
		for _, ending := range endings {
			names = append(names, stem+"."+ending)
		}
		return names
	}
	picture := func(stem string) []string { return withEndings(stem, "png", "jpg", "jpeg", "webp", "PNG", "JPG") }
	files := [][]string{
		{SettingsFile}, {"theme.json"}, picture("icon"), picture("background"),
		withEndings("font", "ttf", "otf"), withEndings("font-bold", "ttf", "otf"),
	}
	for tile := core.Tile(1); tile <= theme.LastTile; tile++ {
		files = append(files, picture(tile.String()))
	}
	return files
}

func stemOf(name string) string {
	stem, _, _ := strings.Cut(name, ".")
	return stem
}

// OfTheme returns the files of an edition that has a player's own theme, with its name
// as the title and the picture of its smallest tile as the icon.
func OfTheme(own theme.Own) ([]ui.File, error) {
	themeFile, err := own.File()
	if err != nil {
		return nil, err
	}
	s := settings{Version: json.Number(strconv.Itoa(fileVersion)), Title: theme.Shortened(own.Name())}
	if s.Title == "" {
		s.ID = checksum(themeFile)
	}
	settingsFile, err := json.Marshal(s)
	files := []ui.File{{Name: SettingsFile, Data: settingsFile}, {Name: "theme.json", Data: themeFile}}
	for tile := range theme.LastTile + 1 {
		if picture := own.Picture(tile).File; picture != nil {
			return append(files, ui.File{Name: "icon.png", Data: picture}), err // its content tells its real format
		}
	}
	return files, err
}

func checksum(data []byte) string { return strconv.FormatUint(uint64(crc32.ChecksumIEEE(data)), 16) }
