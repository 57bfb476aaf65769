package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"slices"
	"testing"

	"twenty48/internal/ui/typeface"
)

func TestTheAppsHaveTheCurrentIcon(t *testing.T) {
	t.Chdir("../../..")
	face, err := typeface.Load()
	if err != nil {
		t.Fatal(err)
	}
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 2 } // processors round differently
	for path, want := range icons(face) {
		encoded, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		decoded, err := png.Decode(bytes.NewReader(encoded))
		if err != nil {
			t.Fatal(err)
		}
		switch got, opaque := decoded.(*image.RGBA); {
		case !opaque:
			t.Errorf("%s has an alpha channel, which the App Store refuses", path)
		case !slices.EqualFunc(got.Pix, want.Pix, near):
			t.Errorf("%s is out of date: go run ./internal/build/phoneicons", path)
		}
	}
}
