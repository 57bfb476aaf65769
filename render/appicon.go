package render

import (
	"image"

	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/typeface"
)

// AppIcon draws the game's icon, so many pixels square: the winning tile, with
// its numeral on two lines so that it can be read at any size.
func AppIcon(face *typeface.Typeface, side int) *image.RGBA {
	return drawAppIcon(face, side, side/6, 0)
}

// IconFrom is [AppIcon] for an edition, which may have a picture to take its place.
func IconFrom(picture image.Image, face *typeface.Typeface, side int) *image.RGBA {
	if picture == nil {
		return AppIcon(face, side)
	}
	return tilePicture(picture, side, side/6)
}

// MaskableAppIcon is [AppIcon] for a system that cuts icons to a shape of its own.
// The colour fills the square, and the numeral stays within the circle, four fifths
// as wide, that every such shape leaves.
func MaskableAppIcon(face *typeface.Typeface, side int) *image.RGBA {
	return drawAppIcon(face, side, 0, side/10)
}

func drawAppIcon(face *typeface.Typeface, side, radius, margin int) *image.RGBA {
	icon := image.NewRGBA(image.Rect(0, 0, side, side))
	p := newPainter(face)
	p.clip, p.opacity = icon.Rect, 1
	look := theme.BuiltIn("light").Tile(11)
	p.fill(icon.Rect, radius, look.Color)
	inner := side - 2*margin
	top, middle, size := margin+inner*12/100, side/2, 0.43*float64(inner)
	p.centre(p.sprites.text("20", size, true), image.Rect(0, top, side, middle), 1, look.Text)
	p.centre(p.sprites.text("48", size, true), image.Rect(0, middle, side, side-top), 1, look.Text)
	compose(icon, p.quads)
	return icon
}
