//go:build !js

package systemfont

import (
	"image"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/vector"
)

// fill draws shaped runs one after the other from (0, 0), at a size in pixels.
func fill(mask *image.Alpha, runs []shaping.Output, size float32) {
	path := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	scale := size / float32(shapingSize)
	x, y := float32(-mask.Rect.Min.X), float32(-mask.Rect.Min.Y)
	for _, run := range runs {
		for _, glyph := range run.Glyphs {
			outline, _ := run.Face.GlyphDataOutline(glyph.GlyphID) // a space has none
			trace(path, outline, x+float32(glyph.XOffset)*scale, y-float32(glyph.YOffset)*scale, size/float32(run.Face.Upem()))
			x += float32(glyph.Advance) * scale
		}
	}
	path.Draw(mask, mask.Rect, image.Opaque, image.Point{})
}

// trace adds a glyph's outline to path. A font's y goes up, and a picture's down.
func trace(path *vector.Rasterizer, outline font.GlyphOutline, x, y, scale float32) {
	for _, segment := range outline.Segments {
		p := segment.Args
		for i := range p {
			p[i].X, p[i].Y = x+p[i].X*scale, y-p[i].Y*scale
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			path.ClosePath()
			path.MoveTo(p[0].X, p[0].Y)
		case opentype.SegmentOpLineTo:
			path.LineTo(p[0].X, p[0].Y)
		case opentype.SegmentOpQuadTo:
			path.QuadTo(p[0].X, p[0].Y, p[1].X, p[1].Y)
		case opentype.SegmentOpCubeTo:
			path.CubeTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		}
	}
	path.ClosePath()
}
