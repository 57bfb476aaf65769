package typeface

import (
	"path"

	"golang.org/x/image/font/sfnt"

	"twenty48/internal/problem"
)

// The fonts for Chinese are large, so a browser fetches them only when a text needs
// them. Until they come, their characters are blanks of the right width.

// WideFolder is where those fonts are among the assets that load on demand.
const WideFolder = "fonts"

// firstWide is the first character that is in those fonts and not in the others.
const firstWide = 0x2e80

type wideState int

const (
	wideUnwanted wideState = iota
	wideWanted
	wideAskedFor
	wideLoaded
	wideFailed
)

// TakeWish reports, once, that a text needs the fonts in [WideFolder]. The caller
// then passes each to AddFont, and calls Settle.
func (t *Typeface) TakeWish() bool {
	if t.wide != wideWanted {
		return false
	}
	t.wide = wideAskedFor
	return true
}

// AddFont takes a font's file, whose name ends in its weight.
func (t *Typeface) AddFont(name string, data []byte) error {
	parsed, err := sfnt.Parse(data)
	if err != nil {
		return problem.New("{0}: {1}", name, err)
	}
	if isBold, _ := path.Match("*-bold.otf", path.Base(name)); isBold { // the pattern is valid
		t.bold = append(t.bold, parsed)
	} else {
		t.medium = append(t.medium, parsed)
	}
	return nil
}

// Settle ends the wait for the fonts. If they have not come, their characters count
// as missing until Retry. Anything drawn before must be drawn again.
func (t *Typeface) Settle(loaded bool) {
	t.wide = wideFailed
	if loaded {
		t.wide = wideLoaded
	}
	clear(t.glyphs)
	clear(t.widths)
}

// Retry wishes for the fonts again, if they have failed to come.
func (t *Typeface) Retry() {
	if t.wide == wideFailed {
		t.wide = wideWanted
	}
}

// awaits reports whether a character may be in the fonts that have yet to come.
func (t *Typeface) awaits(char rune) bool {
	if char < firstWide || t.wide >= wideLoaded {
		return false
	}
	t.wide = max(t.wide, wideWanted)
	return true
}
