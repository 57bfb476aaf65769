//go:build !js

package native

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"slices"
	"strings"
	"testing"

	"twenty48/internal/platform"
)

func shrunk(t *testing.T, photo []byte) image.Image {
	t.Helper()
	file, err := new(Common).ShrinkPhoto(photo)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := DecodePicture(file, platform.TileSide)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestAPhotoIsTurnedCroppedAndScaled(t *testing.T) {
	// Its top is white, but for the ends, which the crop takes away.
	photo := image.NewGray(image.Rect(0, 0, 800, 400))
	for i := range 800 * 100 {
		if x := i % 800; x >= 190 && x < 610 {
			photo.Pix[i] = 0xff
		}
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, photo, nil); err != nil {
		t.Fatal(err)
	}
	const near, far = 10, platform.TileSide - 10
	for orientation, white := range map[byte][]image.Point{
		1: {{near, near}, {far, near}}, 3: {{near, far}, {far, far}}, 6: {{far, near}, {far, far}}, 8: {{near, near}, {near, far}},
	} {
		exif := "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00\x00\x00\x00\x00"
		picture := shrunk(t, slices.Insert(slices.Clone(file.Bytes()), 2, []byte(exif)...))
		for _, corner := range []image.Point{{near, near}, {far, near}, {near, far}, {far, far}} {
			if light, _, _, _ := picture.At(corner.X, corner.Y).RGBA(); (light > 0x8000) != slices.Contains(white, corner) {
				t.Errorf("orientation %d: the corner %v has the lightness %#x", orientation, corner, light)
			}
		}
	}
}

func TestASmallPictureKeepsItsSizeAndWhatIsSeeThrough(t *testing.T) {
	for name, file := range samplePictures(t) {
		if size := shrunk(t, file).Bounds().Size(); size != image.Pt(24, 24) {
			t.Errorf("%s became %v", name, size)
		}
	}
	sticker := image.NewRGBA(image.Rect(0, 0, 8, 8))
	sticker.Set(4, 4, color.White)
	file, _ := EncodePNG(sticker)
	if _, _, _, alpha := shrunk(t, file).At(0, 0).RGBA(); alpha != 0 {
		t.Errorf("the corner's alpha is %d", alpha)
	}
}

func TestABadPhotoIsRefusedWithItsCause(t *testing.T) {
	for file, want := range map[string]string{
		"\x00\x00\x00\x18ftypheic":                 "not a PNG, JPEG, GIF or WebP",
		string(samplePictures(t)["gold.png"][:40]): "damaged or cut off",
		"GIF89a\xff\xff\x01\x00":                   "the limit is 10000x10000",
	} {
		if _, err := new(Common).ShrinkPhoto([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.12q: got %v, want %q", file, err, want)
		}
	}
}
