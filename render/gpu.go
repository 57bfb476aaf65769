package render

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	minAtlasSide = 512
	maxAtlasSide = 8192
)

// gpu draws quads from one texture, into which it packs their sprites in rows.
type gpu struct {
	atlas     *ebiten.Image
	epoch     int // counts the times that the atlas was emptied
	pen       image.Point
	rowHeight int

	pixels   []byte
	vertices []ebiten.Vertex
	indices  []uint32
	options  ebiten.DrawTrianglesOptions
}

// atlasPlace is where a sprite's (0, 0) lies in the atlas, as of an epoch.
type atlasPlace struct {
	epoch  int
	origin image.Point
}

// draw paints the parts of quads that lie within dirty.
func (g *gpu) draw(screen Screen, quads []quad, dirty image.Rectangle) {
	if dirty.Empty() {
		return
	}
	g.pack(quads)
	// A mipmap of the atlas would blend each sprite with its neighbours.
	g.options.DisableMipmaps = true
	g.options.ColorScaleMode = ebiten.ColorScaleModePremultipliedAlpha
	for i := range quads {
		q := &quads[i]
		visible := q.visible.Intersect(dirty)
		if visible.Empty() || q.sprite.place.epoch != g.epoch {
			continue
		}
		// Filtering is slow in software, so only the quads that need it get it. With
		// all of them filtered, a frame takes about 15% more processor time.
		filter := ebiten.FilterNearest
		if q.smooth {
			filter = ebiten.FilterLinear
		}
		if filter != g.options.Filter {
			g.flush(screen)
			g.options.Filter = filter
		}
		g.add(q, visible)
	}
	g.flush(screen)
}

func (g *gpu) add(q *quad, visible image.Rectangle) {
	const full = 255 * 255
	first, tint := uint32(len(g.vertices)), q.premultiplied()
	g.vertices = slices.Grow(g.vertices, 4)[:first+4]
	corners := (*[4]ebiten.Vertex)(g.vertices[first:])
	r, green, b, a := float32(tint[0])/full, float32(tint[1])/full, float32(tint[2])/full, float32(tint[3])/full
	xs, ys := [2]float32{float32(visible.Min.X), float32(visible.Max.X)}, [2]float32{float32(visible.Min.Y), float32(visible.Max.Y)}
	texels := [2]texel{q.texel(visible.Min), q.texel(visible.Max)}
	for i := range corners {
		v, col, row := &corners[i], i%2, i/2%2
		v.DstX, v.DstY, v.SrcX, v.SrcY = xs[col], ys[row], texels[col].x, texels[row].y
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = r, green, b, a
	}
	g.indices = append(g.indices, first, first+1, first+2, first+1, first+2, first+3)
}

// texel is a place in the atlas.
type texel struct{ x, y float32 }

// texel returns the place that a quad shows at a point of the screen.
func (q *quad) texel(p image.Point) texel {
	corner, in := q.source.Min.Add(q.sprite.place.origin), q.upright(p).Sub(q.target.Min)
	return texel{
		float32(corner.X) + float32(in.X*q.source.Dx())/float32(q.target.Dx()),
		float32(corner.Y) + float32(in.Y*q.source.Dy())/float32(q.target.Dy()),
	}
}

func (g *gpu) flush(screen Screen) {
	if len(g.indices) > 0 {
		screen.DrawTriangles32(g.vertices, g.indices, g.atlas, &g.options)
	}
	g.vertices, g.indices = g.vertices[:0], g.indices[:0]
}

// pack makes sure that the atlas holds the quads' sprites. When it is full it
// starts over, and grows until one frame's sprites leave half of it free.
func (g *gpu) pack(quads []quad) {
	if g.atlas != nil && g.tryPack(quads) {
		return
	}
	side := minAtlasSide
	if g.atlas != nil {
		side = g.atlas.Bounds().Dx()
	}
	roomy := func() bool { return g.tryPack(quads) && g.pen.Y+g.rowHeight <= side/2 }
	for g.empty(side); !roomy() && side < min(maxAtlasSide, ebiten.MaxImageSize()); g.empty(side) {
		side *= 2
	}
}

func (g *gpu) empty(side int) {
	if g.atlas != nil && g.atlas.Bounds().Dx() != side {
		g.atlas.Deallocate()
		g.atlas = nil
	}
	if g.atlas == nil {
		g.atlas = ebiten.NewImage(side, side)
	}
	g.epoch++
	g.pen, g.rowHeight = image.Point{}, 0
}

func (g *gpu) tryPack(quads []quad) bool {
	for i := range quads {
		if s := quads[i].sprite; s.place.epoch != g.epoch && !g.upload(s) {
			return false
		}
	}
	return true
}

// upload gives a sprite a clear border, so that filtering finds no neighbour.
func (g *gpu) upload(s *sprite) bool {
	padded := s.bounds.Inset(-1)
	if g.pen.X+padded.Dx() > g.atlas.Bounds().Dx() {
		g.pen, g.rowHeight = image.Pt(0, g.pen.Y+g.rowHeight), 0
	}
	origin := g.pen.Sub(padded.Min)
	room := padded.Add(origin)
	if !room.In(g.atlas.Bounds()) {
		return false
	}
	g.pen.X, g.rowHeight = room.Max.X, max(g.rowHeight, room.Dy())

	g.pixels = g.pixels[:0]
	for y := padded.Min.Y; y < padded.Max.Y; y++ {
		for x := padded.Min.X; x < padded.Max.X; x++ {
			var pixel [4]uint8
			if image.Pt(x, y).In(s.bounds) {
				pixel = s.at(x, y)
			}
			g.pixels = append(g.pixels, pixel[:]...)
		}
	}
	if slot, ok := g.atlas.SubImage(room).(*ebiten.Image); ok {
		slot.WritePixels(g.pixels)
	}
	s.place = atlasPlace{g.epoch, origin}
	return true
}
