package theme

import (
	"image"
	"image/color"
	"math"
)

// Drawing is a picture that code draws, and so is sharp at any size.
type Drawing interface {
	image.Image
	// Sized returns the same picture as a square of so many pixels a side.
	Sized(side int) image.Image
}

// plantFlowers gives each tile a flower, with one petal more than the tile before it.
func (t *Theme) plantFlowers() {
	const firstPetals, anySide = 3, 256
	for i := range t.tiles[1:] {
		look := &t.tiles[1+i]
		look.Picture = flower{side: anySide, petals: firstPetals + i, ground: look.Color}
	}
}

// flower is a [Drawing] of a flower seen from above, clear of the strip for the numeral.
type flower struct {
	side, petals int
	ground       color.NRGBA
}

func (f flower) Sized(side int) image.Image {
	f.side = side
	return f
}

func (flower) ColorModel() color.Model   { return color.NRGBAModel }
func (f flower) Bounds() image.Rectangle { return image.Rect(0, 0, f.side, f.side) }

// At measures in shares of the picture's side, from the flower's middle.
func (f flower) At(x, y int) color.Color {
	const middleX, middleY, reach, heart = 0.5, 0.39, 0.32, 0.075
	side := float64(f.side)
	right, up := (float64(x)+0.5)/side-middleX, middleY-(float64(y)+0.5)/side
	distance := math.Hypot(right, up)
	if distance > reach+1/side {
		return color.NRGBA{}
	}
	// All petals are alike, so the point is turned until it lies by the one that points up.
	sin, cos := math.Sincos(math.Remainder(math.Atan2(right, up), 2*math.Pi/float64(f.petals)))
	along, across := distance*cos, distance*sin
	halfLength, halfWidth := (reach-heart/2)/2, min(0.105, 0.5/float64(f.petals))
	// A petal is an ellipse. Each depth is how far the point lies inside a shape.
	petalDepth := (1 - math.Hypot((along-reach+halfLength)/halfLength, across/halfWidth)) * halfWidth
	heartDepth := heart - distance
	covered := func(depth float64) float64 { return max(0, min(depth*side+0.5, 1)) }

	petal := mix(f.ground, color.NRGBA{0xff, 0xff, 0xff, 0xff}, 0.5+0.45*distance/reach)
	if luminance(f.ground) > 0.6 { // white petals would not show
		petal = mix(f.ground, color.NRGBA{0xd8, 0x48, 0x80, 0xff}, 0.4+0.5*distance/reach)
	}
	c := mix(petal, color.NRGBA{0xff, 0xc8, 0x2e, 0xff}, covered(heartDepth))
	c.A = uint8(255 * covered(max(petalDepth, heartDepth)))
	return c
}
