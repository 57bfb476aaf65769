package render

import (
	"image"
	"image/color"

	"twenty48/internal/ui/theme"
)

// backdropQuads is the number of quads that the page's colour takes.
const backdropQuads = 8

// beginBackdrop starts a frame, with room for the page's colour beneath all else.
func (c *canvas) beginBackdrop() { c.quads = append(c.quads[:0], make([]quad, backdropQuads)...) }

// cover fills the page with the middle of a background's picture, if it has one.
func (c *canvas) cover(page image.Rectangle, background theme.Background) {
	if background.Picture == nil {
		return
	}
	picture := c.sprites.shape(spriteKey{kind: backgroundSprite, picture: background.Picture})
	source := picture.bounds.Inset(min(1, picture.bounds.Dx()/3, picture.bounds.Dy()/3)) // filtering would blur the very edge
	zoom := max(float64(page.Dx())/float64(source.Dx()), float64(page.Dy())/float64(source.Dy()))
	size := image.Pt(round(float64(source.Dx())*zoom), round(float64(source.Dy())*zoom))
	corner := page.Min.Add(page.Size().Sub(size).Div(2))
	tint := faded(color.NRGBA{0xff, 0xff, 0xff, 0xff}, background.Opacity)
	c.add(quad{sprite: picture, source: source, target: image.Rectangle{corner, corner.Add(size)}, tint: tint, smooth: true})
}

// endBackdrop lays the page's colour around the largest opaque quad, which is mostly the
// board, and around a second one of about its size. With no graphics card, a frame's
// time goes by the pixels painted.
func (c *canvas) endBackdrop(page image.Rectangle, tint color.NRGBA) {
	var parts [backdropQuads]image.Rectangle
	hole := c.largestOpaque(page)
	surround(parts[:4], page, hole)
	for i, part := range parts[:4] {
		if 2*area(part) <= area(hole) {
			continue
		}
		if second := c.largestOpaque(part); 2*area(second) > area(hole) {
			surround(parts[4:], part, second)
			parts[i] = image.Rectangle{}
			break
		}
	}
	dot := c.sprites.solid(0)
	for i, part := range parts {
		c.quads[i] = quad{sprite: dot, source: dot.bounds, target: part, visible: part, tint: tint}
	}
}

// largestOpaque returns the largest part of within that one quad hides, which may be empty.
func (c *canvas) largestOpaque(within image.Rectangle) image.Rectangle {
	largest := image.Rectangle{within.Min, within.Min}
	for i := backdropQuads; i < len(c.quads); i++ {
		if q := &c.quads[i]; area(q.visible) > area(largest) {
			if hidden := q.visible.Intersect(within); area(hidden) > area(largest) && q.isOpaque() {
				largest = hidden
			}
		}
	}
	return largest
}

// surround sets four parts that cover all of outer but a hole.
func surround(parts []image.Rectangle, outer, hole image.Rectangle) {
	parts[0] = image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, hole.Min.Y)
	parts[1] = image.Rect(outer.Min.X, hole.Min.Y, hole.Min.X, hole.Max.Y)
	parts[2] = image.Rect(hole.Max.X, hole.Min.Y, outer.Max.X, hole.Max.Y)
	parts[3] = image.Rect(outer.Min.X, hole.Max.Y, outer.Max.X, outer.Max.Y)
}

// isOpaque recognises the middle of a fill: one solid pixel, stretched.
func (q *quad) isOpaque() bool {
	return q.tint.A == 0xff && !q.smooth && !q.light && area(q.source) == 1 && q.sprite.at(q.source.Min.X, q.source.Min.Y)[3] == 0xff
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }
