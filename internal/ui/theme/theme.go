// Package theme reads the files that give the game its colours and tile
// pictures. docs/themes.md describes them.
package theme

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"twenty48/core"
)

// Ink names one of a theme's colours by its use.
type Ink uint8

// The inks. The zero Ink paints nothing.
const (
	NoInk Ink = iota
	Page
	Board
	Cell
	Text
	SoftText
	Chip
	Accent
	OnAccent
	Right // a right answer or a good move
	Wrong // a wrong answer or a mistake
	Wall  // follows from the others, so that it stands out from an empty cell
	inkCount
)

// LastTile is 131072, whose look all larger tiles share.
const LastTile core.Tile = 17

// ShownName is how many characters of a theme's name the screens show.
const ShownName = 24

// Shortened returns as much of a theme's name as is shown.
func Shortened(name string) string { return fmt.Sprintf("%.*s", ShownName, name) }

const usualCorner = 0.07

// Theme is a complete set of looks.
type Theme struct {
	Name string
	// Corrected says that a colour in its file was changed, so that the menus can be read.
	Corrected bool
	// Corner is the radius of a tile's corners, as a share of its side.
	Corner     float64
	Background Background

	inks  [inkCount]color.NRGBA
	tiles [LastTile + 1]TileLook
}

// TileLook is how one value of tile is drawn. A transparent colour is left out.
type TileLook struct {
	Color, Text, Rim, Glow color.NRGBA
	Light                  color.NRGBA // the colour in its middle, which follows from the others
	Picture                image.Image // or nil
	Name                   string      // shown with the numeral, or ""
}

// Color returns an ink's colour.
func (t *Theme) Color(ink Ink) color.NRGBA { return t.inks[ink] }

// Tile returns a tile's look. Under any merge rule it is that of the classic tile of the same rank.
func (t *Theme) Tile(tile core.Tile) *TileLook { return &t.tiles[min(tile.Rank(), LastTile.Rank())] }

// IsDark reports whether the page is darker than its text.
func (t *Theme) IsDark() bool { return luminance(t.inks[Page]) < luminance(t.inks[Text]) }

// Contrast returns the WCAG contrast ratio of two colours, from 1 to 21.
func Contrast(a, b color.NRGBA) float64 {
	la, lb := luminance(a), luminance(b)
	return (max(la, lb) + 0.05) / (min(la, lb) + 0.05)
}

func luminance(c color.NRGBA) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}
