package render

import (
	"strconv"

	"twenty48/core"
)

const (
	// smallestNumeral is the size, in layout units, below which the short form is used.
	smallestNumeral = 10.5
	// As shares of a tile's side.
	numeralSize  = 0.5
	numeralWidth = 0.8
	nameSize     = 0.17
	nameWidth    = 0.8
)

// numerals are a tile's value in full and in short.
type numerals struct{ full, short string }

// numeral returns the text for a tile, and the size at which it fits a side, in pixels.
func (p *painter) numeral(tile core.Tile, side float64) (label string, size float64) {
	if p.numerals[tile].full == "" {
		p.numerals[tile] = numerals{tile.String(), shortForm(tile.Value())}
	}
	// All numerals of one length get one size, that of the widest digit.
	digit := p.sprites.face.Width("0", 1, true)
	fitted := func(text string) float64 {
		width := max(digit*float64(len(text))*0.96, p.sprites.face.Width(text, 1, true)*0.97)
		return side * min(numeralSize, numeralWidth/width)
	}
	label = p.numerals[tile].full
	if fitted(label) < smallestNumeral*p.scale {
		label = p.numerals[tile].short
	}
	return label, fitted(label)
}

// fitName returns a tile's name after a numeral, and the size up to maxSize at which that
// fits a width. The size is 0 if there is no name, or it would be too small to read.
func (p *painter) fitName(numeral, name string, maxSize, width float64) (label string, size float64) {
	const margin, smallestName = 0.08, 8
	if label = name; name == "" {
		return "", 0
	}
	if numeral != "" {
		label = numeral + " " + name
	}
	size = min(maxSize, width*(1-margin)/p.sprites.face.Width(label, 1, true))
	if size < smallestName*p.scale {
		return "", 0
	}
	return label, size
}

// shortForm writes 131072 as "131k", and 2097152 as "2M".
func shortForm(value int64) string {
	units := []string{"", "k", "M", "G", "T", "P", "E"}
	for value >= 1000 {
		value, units = value/1000, units[1:]
	}
	return strconv.FormatInt(value, 10) + units[0]
}
