package typeface

import (
	"strconv"
	"testing"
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
