package harness

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

// Share returns the part of a picture, from 0 to 1, that has a colour such as
// 0xfaf8ef, give or take rounding.
func Share(picture *image.RGBA, rgb uint32) float64 {
	want := color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb)}
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 2 }
	count := 0
	for i := 0; i < len(picture.Pix); i += 4 {
		if p := picture.Pix[i:]; near(p[0], want.R) && near(p[1], want.G) && near(p[2], want.B) {
			count++
		}
	}
	return float64(count) / float64(len(picture.Pix)/4)
}

// AwaitStill waits until several screenshots in a row are the same, and returns the last.
func AwaitStill(tb testing.TB, s Surface) *image.RGBA {
	tb.Helper()
	const enough = 5
	last, repeats := s.Screenshot(), 0
	Eventually(tb, func() error {
		next := s.Screenshot()
		repeats++
		if !bytes.Equal(last.Pix, next.Pix) {
			last, repeats = next, 0
		}
		if repeats < enough {
			return errors.New("the picture keeps changing")
		}
		return nil
	})
	return last
}

// SavePicture writes name.png among the test's artifacts, which `go test -artifacts` keeps.
func SavePicture(tb testing.TB, name string, picture image.Image) {
	tb.Helper()
	var encoded bytes.Buffer
	must(tb, png.Encode(&encoded, picture))
	must(tb, os.WriteFile(filepath.Join(tb.ArtifactDir(), name+".png"), encoded.Bytes(), 0o644))
}

// ReadPicture reads a PNG file.
func ReadPicture(tb testing.TB, path string) *image.RGBA {
	tb.Helper()
	encoded, err := os.ReadFile(path)
	must(tb, err)
	return decodePicture(tb, encoded)
}

func decodePicture(tb testing.TB, encoded []byte) *image.RGBA {
	tb.Helper()
	decoded, err := png.Decode(bytes.NewReader(encoded))
	must(tb, err)
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, decoded.Bounds().Min, draw.Src)
	return picture
}

// AwaitColour waits until a colour covers at least a share of the screen.
func AwaitColour(tb testing.TB, game Surface, rgb uint32, share float64) {
	tb.Helper()
	Eventually(tb, func() error {
		picture := game.Screenshot()
		SavePicture(tb, fmt.Sprintf("%06x", rgb), picture)
		if got := Share(picture, rgb); got < share {
			return fmt.Errorf("#%06x covers %.2f%% of the screen, want %.2f%%", rgb, 100*got, 100*share)
		}
		return nil
	})
}
