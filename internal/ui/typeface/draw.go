package typeface

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/font/sfnt"
)

// Draw returns the coverage of a line of text at a size in pixels. (0, 0) is on the
// baseline where the line starts. In the game's own fonts the bounds hug the ink.
func (t *Typeface) Draw(text string, size float64, bold bool) *image.Alpha {
	if width, ok := t.systemWidth(text, bold); ok {
		return t.drawBySystem(text, width, size, bold)
	}
	var outline []segment
	low, high := point{math.MaxFloat32, math.MaxFloat32}, point{-math.MaxFloat32, -math.MaxFloat32}
	t.walk(text, bold, func(g glyph, x float64) {
		segments, _ := g.font.LoadGlyph(&t.buffer, g.index, reference, nil) // a glyph that fails stays blank
		for _, s := range segments {
			scaled := segment{op: s.Op}
			for i := range pointsOf(s.Op) {
				p := point{float32((x + float64(s.Args[i].X)*perUnit) * size), float32(float64(s.Args[i].Y) * perUnit * size)}
				low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
				scaled.points[i] = p
			}
			outline = append(outline, scaled)
		}
	})
	if len(outline) == 0 {
		return &image.Alpha{}
	}
	mask := image.NewAlpha(image.Rect(int(math.Floor(float64(low.x))), int(math.Floor(float64(low.y))),
		int(math.Ceil(float64(high.x))), int(math.Ceil(float64(high.y)))))
	t.fill(mask, outline)
	return mask
}

type point struct{ x, y float32 }

type segment struct {
	op     sfnt.SegmentOp
	points [3]point
}

func pointsOf(op sfnt.SegmentOp) int { return max(1, int(op-sfnt.SegmentOpMoveTo)) }

func (t *Typeface) fill(mask *image.Alpha, outline []segment) {
	r := &t.rasterizer
	r.Reset(mask.Rect.Dx(), mask.Rect.Dy())
	r.DrawOp = draw.Src
	for _, s := range outline {
		p := s.points
		for i := range p {
			p[i] = point{p[i].x - float32(mask.Rect.Min.X), p[i].y - float32(mask.Rect.Min.Y)}
		}
		switch s.op {
		case sfnt.SegmentOpMoveTo:
			r.ClosePath()
			r.MoveTo(p[0].x, p[0].y)
		case sfnt.SegmentOpLineTo:
			r.LineTo(p[0].x, p[0].y)
		case sfnt.SegmentOpQuadTo:
			r.QuadTo(p[0].x, p[0].y, p[1].x, p[1].y)
		case sfnt.SegmentOpCubeTo:
			r.CubeTo(p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y)
		}
	}
	r.ClosePath()
	r.Draw(mask, mask.Rect, image.Opaque, image.Point{})
}
