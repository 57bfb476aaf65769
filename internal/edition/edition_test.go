//go:build !js

package edition_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"twenty48/internal/edition"
	"twenty48/internal/platform/native"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

func parse(files ...ui.File) (edition.Edition, error) {
	return edition.Parse(files, edition.Pictures{Decode: native.DecodePicture, Scale: native.ScalePhoto})
}

func file(name, text string) ui.File { return ui.File{Name: name, Data: []byte(text)} }

func read(t *testing.T, dir string) edition.Edition {
	t.Helper()
	folder, err := edition.Read(dir)
	if err != nil {
		t.Fatal(err)
	}
	e, err := parse(folder.Files...)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestExampleHasAPictureAndANameForEveryTileUpTo2048(t *testing.T) {
	e := read(t, "../../examples/otters")
	for tile := 1; tile <= 11; tile++ {
		if e.Decor.Pictures[tile] == nil || e.Decor.Names[tile] == "" {
			t.Errorf("tile %d is bare", 1<<tile)
		}
	}
	if e.Icon == nil || e.Decor.Background == nil || e.Theme == nil {
		t.Error("the icon, background or theme is missing")
	}
}

func TestVersion1OpensWhole(t *testing.T) {
	e := read(t, "testdata/version1")
	opening, _ := e.Defaults.Opening()
	if e.ID != "otters" || e.Title() != "Otters" || e.Tagline != "Join them." || e.Server != "https://scores.example.org" ||
		opening.Rules.Size.Rows != 5 || e.Defaults.Looks.Language != "de" || e.Decor.Names[2] != "Pup" || *e.Decor.Corner != 0.25 ||
		e.Shows(edition.Race) || !e.Shows(edition.Learn) {
		t.Errorf("got %+v", e)
	}
}

func TestFaultNamesFileLineAndCauseAndTheRestIsKept(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"edition.json", `"flags": {"size": "5",` + "\n" + `"four-chance": "often"}`, `line 3: flags: four-chance: "often" is not a chance`},
		{"edition.json", `"flags": {"sise": 5}`, `line 2: flags: sise: "sise" is not one of these: size,`},
		{"edition.json", `"flags": {"size": 2, "target": 2048}`, `line 2: flags: `},
		{"edition.json", `"flags": {"theme": "a.json"}`, `line 2: flags: theme: "a.json" is not one of these: auto,`},
		{"edition.json", `"names": {"3": "Odd"}`, `line 2: names: 3: "3" is not a tile`},
		{"edition.json", `"tagline": "` + strings.Repeat("ø", 121) + `"`, `line 2: tagline: it may have 120 characters`},
		{"edition.json", `"corner": 51`, `line 2: corner: it must be from 0 to 50`},
		{"edition.json", `"hide": "race"`, `line 2, column`},
		{"edition.json", `"hide": ["shop"]`, `line 2: hide: "shop" is not one of these: today,`},
		{"edition.json", `"server": "ftp://x"`, `line 2: server: "ftp://x" is not a server's address`},
		{"edition.json", `"titel": "x"`, `line 2: the key "titel" is unknown`},
		{"theme.json", "{\"colors\": {\"text\": \"#000\"},\n\"tiles\": {\"2\": {\"text\": \"#000\"},\n\"4\": {\n\"text\": \"red\"}}}", `line 4: tile 4: text: "red" is not a colour`},
		{"theme.json", "{\"name\": \"\xe9\"}", `line 1: save the file as UTF-8`},
		{"8.jpg", "no picture", ""},
		{"font.ttf", "no font", "this is not a TrueType or OpenType font"},
	} {
		files := []ui.File{file("edition.json", `{"version": 1, "title": "Otters"}`), file(c.name, c.text)}
		if c.name == "edition.json" {
			files = []ui.File{file(c.name, "{\"version\": 1,\n"+c.text+`, "title": "Otters"}`)}
		}
		e, err := parse(files...)
		if err == nil || !strings.HasPrefix(err.Error(), c.name+": "+c.want) {
			t.Errorf("%s: got %v, want %s", c.text, err, c.want)
		}
		if _, err := e.Defaults.Opening(); err != nil || e.Title() != "Otters" || e.HasLook() {
			t.Errorf("%s leaves %+v (%v)", c.text, e, err)
		}
	}
}

func TestSettingsThatCannotBeReadLeaveThePlainGame(t *testing.T) {
	for text, want := range map[string]string{
		"{\"version\": 1,\n\"title\": \"Otters\",\n}": "line 3, column 1: this is not valid JSON",
		`{"version": 2, "title": "Otters"}`:           "newer",
	} {
		if e, err := parse(file("edition.json", text)); err == nil || !strings.Contains(err.Error(), want) || e.Title() != "2048" {
			t.Errorf("%s: got %q and %v, want %s", text, e.Title(), err, want)
		}
	}
}

func TestFolderIsReadAsPeopleSaveIt(t *testing.T) {
	var photo bytes.Buffer
	if err := png.Encode(&photo, image.NewGray(image.Rect(0, 0, 2000, 1000))); err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	for name, data := range map[string]string{
		"Edition.JSON": "\ufeff{\"version\": \"1\",\r\n\"Title\": \" Otters\\n\\u202e2048 \", \"flags\": {\"-Size\": 5}}\r\n",
		"2.JPG":        photo.String(), "Background.png": photo.String(), "notes.txt": "",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(data), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	e := read(t, dir)
	if tile, background := e.Decor.Pictures[1].Bounds().Size(), e.Decor.Background.Bounds().Size(); e.Title() != "Otters 2048" ||
		tile != image.Pt(512, 512) || background != image.Pt(1600, 800) {
		t.Errorf("got %q, %v and %v", e.Title(), tile, background)
	}
	for _, beneath := range []string{"light", "dark"} {
		look := theme.BuiltIn(beneath).With(&e.Decor)
		if opacity := look.Background.Opacity; (opacity == 1) != look.IsDark() || opacity == 0 {
			t.Errorf("a black background has the opacity %v on %s", opacity, beneath)
		}
	}
}

func TestSavesStayInTheDataFolderAndApart(t *testing.T) {
	seen := map[string]bool{}
	for _, id := range []string{"Otters", "otters", "../../x", "🦦", "🐱", strings.Repeat("ø", 500)} {
		dir := edition.Folder{}.SavesIn("data", &edition.Edition{ID: id})
		if filepath.Dir(dir) != filepath.Join("data", "editions") || len(dir) > 200 || seen[strings.ToLower(dir)] {
			t.Errorf("%q is saved in %s", id, dir)
		}
		seen[strings.ToLower(dir)] = true
	}
}
