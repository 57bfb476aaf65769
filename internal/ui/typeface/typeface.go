// Package typeface measures and draws lines of text in the game's own fonts.
// It uses x/image, since the engine's text package adds over 1 MB to the download.
package typeface

import (
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"twenty48/internal/ui"
)

// CapHeight is the height of capitals and digits, as a share of the text's size.
const CapHeight = 0.727

// Glyphs are measured at one large size, and scaled from there.
const (
	reference = fixed.Int26_6(1024 << 6)
	perUnit   = 1.0 / float64(reference)
)

// mostWidths bounds the lines whose width is remembered. It is several screens' worth.
const mostWidths = 2048

// Typeface is the game's text in two weights. It is not safe for concurrent use.
type Typeface struct {
	medium, bold []*sfnt.Font // each character comes from the first font that has it
	own          []ui.File    // an edition's fonts
	glyphs       map[glyphKey]glyph
	kerning      map[[2]glyph]float64
	widths       map[line]float64 // at size 1
	system       System           // nil if there is none
	edition      int
	buffer       sfnt.Buffer
	rasterizer   vector.Rasterizer
}

type line struct {
	text string
	bold bool
}

type glyphKey struct {
	char rune
	bold bool
}

type glyph struct {
	font    *sfnt.Font
	index   sfnt.GlyphIndex // 0 if no font has the character
	advance float64         // at size 1
}

// Has reports whether the game's own fonts have a character. One that they lack is
// left to the [System], and without that shows as "?".
func (t *Typeface) Has(char rune) bool {
	return t.glyph(char, false).index != 0 && t.glyph(char, true).index != 0
}

// Width returns the width of a line of text at a size.
func (t *Typeface) Width(text string, size float64, bold bool) float64 {
	width, known := t.widths[line{text, bold}]
	if !known {
		if len(t.widths) == mostWidths {
			clear(t.widths)
		}
		width, known = t.systemWidth(text, bold)
		if !known {
			width = t.walk(text, bold, func(glyph, float64) {})
		}
		t.widths[line{text, bold}] = width
	}
	return width * size
}

// walk visits each glyph of a line with its place at size 1, and returns the width.
func (t *Typeface) walk(text string, bold bool, visit func(g glyph, x float64)) (x float64) {
	var previous glyph
	for _, char := range text {
		g := t.glyph(char, bold)
		if g.index == 0 {
			g = t.glyph('?', bold)
		}
		x += t.kern(previous, g)
		visit(g, x)
		x += g.advance
		previous = g
	}
	return x
}

func (t *Typeface) glyph(char rune, bold bool) glyph {
	g, known := t.glyphs[glyphKey{char, bold}]
	if known {
		return g
	}
	fonts := t.medium
	if bold {
		fonts = t.bold
	}
	for _, f := range fonts {
		if index, err := f.GlyphIndex(&t.buffer, char); err == nil && index != 0 {
			advance, _ := f.GlyphAdvance(&t.buffer, index, reference, font.HintingNone) // the index is this font's own
			g = glyph{f, index, float64(advance) * perUnit}
			break
		}
	}
	t.glyphs[glyphKey{char, bold}] = g
	return g
}

func (t *Typeface) kern(a, b glyph) float64 {
	if a.font != b.font {
		return 0
	}
	kern, known := t.kerning[[2]glyph{a, b}]
	if !known {
		units, _ := a.font.Kern(&t.buffer, a.index, b.index, reference, font.HintingNone) // most pairs have none
		kern = float64(units) * perUnit
		t.kerning[[2]glyph{a, b}] = kern
	}
	return kern
}
