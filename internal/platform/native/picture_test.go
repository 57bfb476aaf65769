//go:build !js

package native

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// samplePictures returns a picture of 40x24 pixels in each format, by file name.
func samplePictures(tb testing.TB) map[string][]byte {
	pictures := map[string][]byte{}
	for _, name := range []string{
		"gold.png", "gold.gif", "baseline.jpg", "progressive.jpg", "lossy.webp", "lossless.webp", "extended.webp",
	} {
		data, err := os.ReadFile(filepath.Join("testdata", name))
		if err != nil {
			tb.Fatal(err)
		}
		pictures[name] = data
	}
	return pictures
}

func TestEachFormatIsReadUpToTheLimit(t *testing.T) {
	for name, data := range samplePictures(t) {
		if picture, err := DecodePicture(data, 40); err != nil || picture.Bounds().Size() != image.Pt(40, 24) {
			t.Errorf("%s at the limit: %v", name, err)
		}
		if _, err := DecodePicture(data, 39); err == nil || err.Error() != "the picture is 40x24 pixels, and the limit is 39x39" {
			t.Errorf("%s above the limit: %v", name, err)
		}
		if _, err := DecodePicture(data[:len(data)/2], 40); err == nil || err.Error() != "the picture is damaged or cut off" {
			t.Errorf("half of %s: %v", name, err)
		}
	}
}

func TestAHugePictureIsRefusedByItsHeader(t *testing.T) {
	header := "\x89PNG\r\n\x1a\n\x00\x00\x00\x0dIHDR\x00\x01\x86\xa0\x00\x00\x00\x01"
	if _, err := DecodePicture([]byte(header), 1024); err == nil || !strings.Contains(err.Error(), "100000x1") {
		t.Errorf("got %v", err)
	}
}

func TestOtherFilesAreNotPictures(t *testing.T) {
	for _, text := range []string{"", "<svg/>", "BM", "RIFF\x00\x00\x00\x00WAVE"} {
		if _, err := DecodePicture([]byte(text), 1024); err == nil || err.Error() != "not a PNG, JPEG, GIF or WebP picture" {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func FuzzDecodePicture(f *testing.F) {
	for _, data := range samplePictures(f) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		const limit = 64
		if picture, err := DecodePicture(data, limit); err == nil && max(picture.Bounds().Dx(), picture.Bounds().Dy()) > limit {
			t.Errorf("accepted %v", picture.Bounds())
		}
	})
}
