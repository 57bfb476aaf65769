package render

import (
	"image"
	"image/color"
	"math"
	"time"

	"twenty48/core"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// As shares of a tile's side.
const (
	wallBorder = 0.07
	glowReach  = 0.26
	rimWidth   = 0.025
)

// smallestFace is the side, in layout units, below which a tile is only its colour.
const smallestFace = 15

// grid is a board's geometry. Every cell and gap is a whole number of pixels, so
// that all are alike and sharp.
type grid struct {
	origin    image.Point // of the first cell
	cell, gap int
}

func newGrid(size core.Size, rect image.Rectangle) grid {
	share, cols, rows := ui.BoardGap(size), size.Cols, size.Rows
	g := grid{gap: max(1, round(float64(rect.Dx())*share/(float64(cols)*(1+share)+share)))}
	g.cell = max(1, round(min(float64(rect.Dx()-g.gap)/float64(cols), float64(rect.Dy()-g.gap)/float64(rows)))-g.gap)
	used := image.Pt(cols*(g.cell+g.gap)-g.gap, rows*(g.cell+g.gap)-g.gap)
	g.origin = rect.Min.Add(rect.Size().Sub(used).Div(2))
	return g
}

func (g grid) rect(at ui.Point, zoom float64) image.Rectangle {
	pitch := float64(g.cell + g.gap)
	corner := g.origin.Add(image.Pt(round(at.X*pitch), round(at.Y*pitch)))
	return image.Rectangle{corner, corner.Add(image.Pt(g.cell, g.cell))}.Inset(round(float64(g.cell) * (1 - zoom) / 2))
}

func (g grid) share(ofCell float64) int { return max(1, round(float64(g.cell)*ofCell)) }

// tileCorner leaves a straight pixel in each side, which a halo needs.
func (p *painter) tileCorner(g grid) int { return min(g.share(p.scene.Theme.Corner), (g.cell-1)/2) }

func (p *painter) boardCorner(g grid) int { return p.tileCorner(g) + g.gap/2 }

// glidingBoard draws a node's board at its place, or on the way there.
func (p *painter) glidingBoard(n *ui.Node) {
	t, first := p.tilesOf(n), len(p.quads)
	place := ui.FitBoard(n.Board.Board.Size(), n.Rect.Inset(n.Pad))
	p.board(n, t, p.pixels(place))
	p.moveQuads(p.quads[first:], p.pixels(place), p.pixels(t.glide.follow(place, p.scene.Viewport, &p.clock)))
}

func (p *painter) board(n *ui.Node, t *tiles, rect image.Rectangle) {
	view := n.Board
	g := newGrid(view.Board.Size(), rect)
	corner := p.tileCorner(g)
	// The pixels left over from rounding widen the border, unless that would show.
	if size := view.Board.Size(); g.gap < max(size.Rows, size.Cols) {
		rect = g.rect(ui.Point{}, 1).Union(g.rect(placeOf(core.Cell{Row: size.Rows - 1, Col: size.Cols - 1}), 1)).Inset(-g.gap)
	}
	p.fill(rect, p.boardCorner(g), p.color(theme.Board))
	for cell, tile := range view.Board.All() {
		if tile == core.Wall {
			p.wall(g.rect(placeOf(cell), 1))
		} else {
			p.fill(g.rect(placeOf(cell), 1), corner, p.color(theme.Cell))
		}
	}

	lean := t.lean(&p.clock) * min(float64(g.gap)*0.6, 5*p.scale)
	g.origin = g.origin.Add(image.Pt(round(t.leanWay.X*lean), round(t.leanWay.Y*lean)))
	var buffer [core.MaxSide*core.MaxSide + 2]piece
	pieces := t.appendPieces(buffer[:0], &p.clock)
	for _, piece := range pieces {
		p.halo(g.rect(piece.at, piece.zoom), corner, g.share(glowReach), p.scene.Theme.Tile(piece.tile).Glow)
	}
	// Growing tiles go under the sliding ones, and popping tiles over them. Scaled
	// tiles do not overlap, so their faces can follow together in one draw call.
	p.scaledTiles(g, pieces, func(zoom float64) bool { return zoom < 1 })
	for _, piece := range pieces {
		if piece.zoom == 1 {
			p.tileBody(g, piece)
			p.tileFace(g, piece)
		}
	}
	p.scaledTiles(g, pieces, func(zoom float64) bool { return zoom > 1 })
	dim := t.dim(n.Spotlit, &p.clock)
	p.flourishes(g, rect, pieces, dim, t.spotlit)
	for _, cell := range n.Marked { // the ring lies mostly in the gap, so that it hides no numeral
		out := (g.gap + 1) / 2
		p.outline(g.rect(placeOf(cell), 1).Inset(-out), corner+out, max(out, p.length(2.5)), p.color(theme.Text))
	}
}

// wall draws three courses of bricks, whose shape tells it from a tile in any theme.
func (p *painter) wall(rect image.Rectangle) {
	joint := max(1, rect.Dx()/20)
	x := func(quarters int) int { return rect.Min.X + (rect.Dx()+joint)*quarters/4 }
	y := func(course int) int { return rect.Min.Y + (rect.Dy()+joint)*course/3 }
	for course, edges := range [][]int{{0, 2, 4}, {0, 1, 3, 4}, {0, 2, 4}} {
		for i := 1; i < len(edges); i++ {
			p.fill(image.Rect(x(edges[i-1]), y(course), x(edges[i])-joint, y(course+1)-joint), joint, p.color(theme.Wall))
		}
	}
}

// loneTile draws the largest tile that fits in rect.
func (p *painter) loneTile(tile core.Tile, rect image.Rectangle) {
	side := min(rect.Dx(), rect.Dy())
	g := grid{origin: rect.Min.Add(rect.Size().Sub(image.Pt(side, side)).Div(2)), cell: side}
	if tile == core.Wall {
		place, border := g.rect(ui.Point{}, 1), g.share(wallBorder)
		p.fill(place, border, p.color(theme.Board)) // bricks alone would not show on every background
		p.wall(place.Inset(border))
		return
	}
	p.tileBody(g, piece{tile: tile, zoom: 1})
	p.tileFace(g, piece{tile: tile, zoom: 1})
}

// tilesOf returns the tiles of a node's board. A board that comes into sight is simply there.
func (p *painter) tilesOf(n *ui.Node) *tiles {
	view := n.Board
	t := p.boards[view]
	if t == nil {
		t = &tiles{seen: view.Count()}
		t.settle(view.Board, time.Time{})
		t.spotlit, t.dimmed = n.Spotlit, n.Spotlit != 0
		p.boards[view] = t
	}
	t.follow(view, &p.clock)
	t.lastFrame = p.sprites.frame
	return t
}

func (p *painter) scaledTiles(g grid, pieces []piece, wanted func(zoom float64) bool) {
	for _, piece := range pieces {
		if wanted(piece.zoom) {
			p.tileBody(g, piece)
		}
	}
	for _, piece := range pieces {
		if wanted(piece.zoom) {
			p.tileFace(g, piece)
		}
	}
}

func (p *painter) tileBody(g grid, piece piece) {
	look, rect := p.scene.Theme.Tile(piece.tile), g.rect(piece.at, piece.zoom)
	p.fill(rect, p.tileCorner(g), look.Color)
	if look.Light != look.Color {
		p.innerLight(rect, look.Light)
	}
	if look.Rim.A > 0 {
		p.outline(rect, p.tileCorner(g), g.share(rimWidth), look.Rim)
	}
}

func (p *painter) tileFace(g grid, piece piece) {
	look, rect := p.scene.Theme.Tile(piece.tile), g.rect(piece.at, piece.zoom)
	zoom := float64(rect.Dx()) / float64(g.cell)
	if float64(g.cell) < smallestFace*p.scale {
		return
	}
	label, size := p.numeral(piece.tile, float64(g.cell))
	if look.Picture != nil {
		picture := p.sprites.shape(spriteKey{kind: pictureSprite, picture: look.Picture, size: g.cell, detail: p.tileCorner(g)})
		p.centre(picture, rect, zoom, color.NRGBA{0xff, 0xff, 0xff, 0xff})
		if look.Text.A == 0 {
			return
		}
		// The numeral steps aside to a strip of the tile's own colour.
		size = min(size, max(0.2*float64(g.cell), smallestNumeral*p.scale))
		rect = p.strip(rect, round(1.35*size*zoom), p.tileCorner(g), faded(look.Color, 0.9))
		if named, fitted := p.fitName(label, look.Name, size, float64(rect.Dx())/zoom); fitted > 0 {
			label, size = named, fitted
		}
	} else if name, fitted := p.fitName("", look.Name, nameSize*float64(g.cell), nameWidth*float64(g.cell)); fitted > 0 {
		below := image.Rect(rect.Min.X, rect.Min.Y+rect.Dy()*5/8, rect.Max.X, rect.Max.Y-rect.Dy()/8)
		p.centre(p.sprites.text(name, fitted, true), below, zoom, look.Text)
		size, rect.Max.Y = min(size, 0.4*float64(g.cell)), rect.Max.Y-rect.Dy()/6
	}
	if piece.flourish == ui.Triumph { // it is large for long enough that a stretched numeral would be seen to blur
		size, zoom = size*swellZoom, zoom/swellZoom
	}
	p.centre(p.sprites.text(label, size, true), rect, zoom, look.Text)
}

// strip covers the bottom of a tile, and returns the room there for a line of that height.
// In a tile with large corners, the line moves up and in.
func (p *painter) strip(tile image.Rectangle, height, corner int, tint color.NRGBA) image.Rectangle {
	line := tile.Inset(round(max(0, float64(corner-height/2)) * (1 - math.Sqrt2/2)))
	line.Min.Y = line.Max.Y - height
	if corner <= height/2 {
		p.fill(line, corner, tint)
		return line
	}
	clip := p.clip
	p.clip.Min.Y = max(clip.Min.Y, line.Min.Y)
	p.fill(tile, corner, tint)
	p.clip = clip
	return line
}
