package render

import (
	"image"
	"image/color"
	"math"
)

// quad is a part of a sprite, tinted and stretched over a rectangle of the screen.
type quad struct {
	sprite  *sprite
	source  image.Rectangle
	target  image.Rectangle
	visible image.Rectangle // the part of target that is not clipped
	tint    color.NRGBA
	smooth  bool // it is scaled in passing, and needs filtering
	light   bool // it is added to what lies under it, and so can only brighten that
	turned  bool // the sprite is upside down
}

// upright returns the place in target that would show the same part of the sprite as p
// does, if the sprite were not turned.
func (q *quad) upright(p image.Point) image.Point {
	if q.turned {
		return q.target.Min.Add(q.target.Max).Sub(p)
	}
	return p
}

// premultiplied returns the factors for a sprite's red, green, blue and alpha, from 0 to
// 255*255. Light is colour without alpha, so it needs no draw call of its own.
func (q *quad) premultiplied() [4]uint32 {
	alpha := uint32(q.tint.A)
	factors := [4]uint32{uint32(q.tint.R) * alpha, uint32(q.tint.G) * alpha, uint32(q.tint.B) * alpha, 255 * alpha}
	if q.light {
		factors[3] = 0
	}
	return factors
}

// canvas collects the quads of a frame. It works in pixels.
type canvas struct {
	sprites spriteCache
	quads   []quad
	clip    image.Rectangle
	opacity float64
}

func (c *canvas) add(q quad) {
	q.tint = faded(q.tint, c.opacity)
	q.visible = q.target.Intersect(c.clip)
	if !q.visible.Empty() && q.tint.A > 0 {
		c.quads = append(c.quads, q)
	}
}

// stamp draws a sprite at its own size, with its (0, 0) at origin.
func (c *canvas) stamp(s *sprite, origin image.Point, tint color.NRGBA) {
	c.add(quad{sprite: s, source: s.bounds, target: s.bounds.Add(origin), tint: tint})
}

// centre draws a sprite in the middle of rect, by its ink, at a multiple of its size.
func (c *canvas) centre(s *sprite, rect image.Rectangle, zoom float64, tint color.NRGBA) {
	size := image.Pt(round(float64(s.bounds.Dx())*zoom), round(float64(s.bounds.Dy())*zoom))
	corner := rect.Min.Add(rect.Size().Sub(size).Div(2))
	c.add(quad{sprite: s, source: s.bounds, target: image.Rectangle{corner, corner.Add(size)}, tint: tint, smooth: size != s.bounds.Size()})
}

func (c *canvas) fill(rect image.Rectangle, radius int, tint color.NRGBA) {
	radius = max(0, min(radius, rect.Dx()/2, rect.Dy()/2))
	c.nineSlice(c.sprites.solid(radius), rect, tint, true)
}

// outline draws a line of a width just inside rect.
func (c *canvas) outline(rect image.Rectangle, radius, width int, tint color.NRGBA) {
	radius = max(width, min(radius, rect.Dx()/2, rect.Dy()/2))
	c.nineSlice(c.sprites.shape(spriteKey{kind: outlineSprite, size: radius, detail: width}), rect, tint, false)
}

// shadow draws a tint that fades out over reach around rect. Whatever casts it is
// expected to cover rect.
func (c *canvas) shadow(rect image.Rectangle, radius, reach int, tint color.NRGBA) {
	if tint.A > 0 && reach > 0 && min(rect.Dx(), rect.Dy()) > 2*radius {
		c.nineSlice(c.sprites.shape(spriteKey{kind: haloSprite, size: radius + reach, detail: reach}), rect.Inset(-reach), tint, false)
	}
}

// halo is a shadow made of light.
func (c *canvas) halo(rect image.Rectangle, radius, reach int, tint color.NRGBA) {
	first := len(c.quads)
	c.shadow(rect, radius, reach, tint)
	for i := first; i < len(c.quads); i++ {
		c.quads[i].light = true
	}
}

// nineSlice keeps a square sprite's corners as they are, and stretches its middle
// row and column over the rest of rect. The middle column of a solid one is a single quad,
// and the others have no middle.
func (c *canvas) nineSlice(s *sprite, rect image.Rectangle, tint color.NRGBA, solid bool) {
	if tint = faded(tint, c.opacity); tint.A == 0 {
		return
	}
	k := s.bounds.Dx() / 2
	from := [4]int{0, k, k + 1, 2*k + 1}
	xs := [4]int{rect.Min.X, rect.Min.X + k, rect.Max.X - k, rect.Max.X}
	ys := [4]int{rect.Min.Y, rect.Min.Y + k, rect.Max.Y - k, rect.Max.Y}
	for row := range 3 {
		for col := range 3 {
			target := image.Rectangle{image.Pt(xs[col], ys[row]), image.Pt(xs[col+1], ys[row+1])}
			switch {
			case col != 1:
			case solid != (row == 1):
				continue
			case solid:
				target.Min.Y, target.Max.Y = rect.Min.Y, rect.Max.Y
			}
			if visible := target.Intersect(c.clip); !visible.Empty() {
				source := image.Rectangle{image.Pt(from[col], from[row]), image.Pt(from[col+1], from[row+1])}
				c.quads = append(c.quads, quad{sprite: s, source: source, target: target, visible: visible, tint: tint})
			}
		}
	}
}

// turnQuads turns quads upside down, about the middle of a rectangle.
func (c *canvas) turnQuads(quads []quad, about image.Rectangle) {
	turned := func(r image.Rectangle) image.Rectangle {
		sum := about.Min.Add(about.Max)
		return image.Rectangle{sum.Sub(r.Max), sum.Sub(r.Min)}
	}
	for i := range quads {
		q := &quads[i]
		q.target, q.visible, q.turned = turned(q.target), turned(q.visible).Intersect(c.clip), !q.turned
	}
}

func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(round(float64(c.A) * opacity))
	return c
}

// blend returns the colour a share of the way from a to b.
func blend(a, b color.NRGBA, share float64) color.NRGBA {
	channel := func(x, y uint8) uint8 { return uint8(round(lerp(float64(x), float64(y), share))) }
	return color.NRGBA{channel(a.R, b.R), channel(a.G, b.G), channel(a.B, b.B), channel(a.A, b.A)}
}

func lerp(a, b, share float64) float64 { return a + (b-a)*share }

func clamp01(v float64) float64 { return max(0, min(v, 1)) }

func round(v float64) int { return int(math.Floor(v + 0.5)) }
