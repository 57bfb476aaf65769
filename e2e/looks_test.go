package e2e

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"twenty48/e2e/harness"
)

// The colours of the tests' own theme, which no built-in one has.
const (
	themePage    = 0xf0fff6
	themePicture = 0x1040e0
)

// writeFile makes a file in dir and returns its path.
func writeFile(t *testing.T, dir, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, content, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// tilePicture returns a PNG that is all themePicture.
func tilePicture(t *testing.T) []byte {
	t.Helper()
	blue := color.RGBA{R: themePicture >> 16, G: themePicture >> 8 & 0xff, B: themePicture & 0xff, A: 0xff}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, image.NewPaletted(image.Rect(0, 0, 32, 32), color.Palette{blue})); err != nil {
		t.Fatal(err)
	}
	return encoded.Bytes()
}

// writeTheme makes a theme that colours the page and puts a picture on the 64.
func writeTheme(t *testing.T, dir, picture string) string {
	t.Helper()
	const theme = `{"name": "Mint", "colors": {"page": "#%06x"}, "tiles": {"64": {"picture": %q}}}`
	return writeFile(t, dir, "mint.json", fmt.Appendf(nil, theme, themePage, picture))
}

// writeWholeTheme is writeTheme with the picture inside the file.
func writeWholeTheme(t *testing.T) string {
	t.Helper()
	return writeTheme(t, t.TempDir(), "data:image/png;base64,"+base64.StdEncoding.EncodeToString(tilePicture(t)))
}

func awaitTheme(t *testing.T, game harness.Surface) {
	t.Helper()
	harness.AwaitColour(t, game, themePicture, 0.005)
	harness.AwaitColour(t, game, themePage, 0.1)
	harness.AwaitColour(t, game, lightCell, 0.1) // which the theme leaves to the default
}

const boardWith64 = "position 64,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0"

func TestDroppedThemeShowsItsPictureAndIsKept(t *testing.T) {
	tab := openTab(t, harness.Laptop(), harness.NewModel(t, 4, seed))
	tab.Send(boardWith64)
	harness.AwaitColour(t, tab, tile64, 0.005)
	tab.Drop(writeWholeTheme(t))
	acceptImport(t, tab, "theme")
	awaitTheme(t, tab)
	tab.Reload()
	awaitTheme(t, tab)
}

func TestThemeFlagFindsAPictureBesideTheFile(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, dir, "blue.png", tilePicture(t))
	window := rig.Window(t, "-theme", writeTheme(t, dir, "blue.png"))
	window.Send(boardWith64)
	awaitTheme(t, window)
}
