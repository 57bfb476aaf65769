//go:build !js

package typeface

import (
	"strconv"
	"testing"

	"twenty48/assets"
)

func TestRememberedWidthsStayFewAndTrue(t *testing.T) {
	face, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	for n := range 3 * mostWidths {
		text, size, bold := strconv.Itoa(n/4), float64(10+n%2), n%4 < 2
		if got, want := face.Width(text, size, bold), size*face.walk(text, bold, func(glyph, float64) {}); got != want {
			t.Fatalf("%q at %v, bold %t, is %v wide, not %v", text, size, bold, got, want)
		}
	}
	if len(face.widths) > mostWidths {
		t.Errorf("%d widths are remembered", len(face.widths))
	}
}

func TestWideCharactersAreBlankUntilTheirFontsComeOrFail(t *testing.T) {
	face, err := loadLatin()
	if err != nil {
		t.Fatal(err)
	}
	if face.Width("2048", 10, true) == 0 || face.TakeWish() {
		t.Error("Latin text wishes for more fonts")
	}
	if !face.Has('中') || !face.Draw("中文", 20, true).Rect.Empty() || !face.TakeWish() || face.TakeWish() {
		t.Error("Chinese text is not blank, or does not wish for its fonts just once")
	}
	face.Settle(false)
	if face.Has('中') {
		t.Error("a character whose font has failed counts as drawable")
	}
	face.Retry()
	if !face.TakeWish() {
		t.Error("the fonts are not wished for again")
	}
	err = face.addFonts(assets.OnDemand())
	face.Settle(true)
	if err != nil || face.Draw("中文", 20, true).Rect.Empty() {
		t.Errorf("with its fonts the text is blank: %v", err)
	}
}
