package render

import (
	"image"

	"twenty48/internal/theme"
	"twenty48/internal/typeface"
)

// AppIcon draws the game's icon, so many pixels square: the winning tile, with
// its numeral on two lines so that it can be read at any size.
func AppIcon(face *typeface.Typeface, side int) *image.RGBA {
	icon := image.NewRGBA(image.Rect(0, 0, side, side))
	p := newPainter(face)
	p.clip, p.opacity = icon.Rect, 1
	look := theme.BuiltIn("light").Tile(11)
	p.fill(icon.Rect, side/6, look.Color)
	top, middle := side*12/100, side/2
	p.centre(p.sprites.text("20", 0.43*float64(side), true), image.Rect(0, top, side, middle), 1, look.Text)
	p.centre(p.sprites.text("48", 0.43*float64(side), true), image.Rect(0, middle, side, side-top), 1, look.Text)
	compose(icon, p.quads)
	return icon
}
