package render

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"time"

	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/typeface"
)

const (
	fadeTime = 140 * time.Millisecond
	gainTime = 650 * time.Millisecond
)

// painter walks a scene's nodes and turns each into quads.
type painter struct {
	canvas
	clock
	scene    ui.Scene
	scale    float64
	scroll   int // how far up, in pixels, the node being painted is scrolled
	boards   map[*ui.BoardView]*tiles
	numerals [256]numerals // by tile, filled in as needed
}

func newPainter(face *typeface.Typeface) painter {
	return painter{
		canvas: canvas{sprites: spriteCache{face: face, sprites: map[spriteKey]*sprite{}}},
		boards: map[*ui.BoardView]*tiles{},
	}
}

func (p *painter) paint(scene *ui.Scene, bounds image.Rectangle, now time.Time) {
	p.sprites.nextFrame()
	p.scene, p.scale, p.clock = *scene, scene.Viewport.Scale, clock{now: now, tempo: scene.Tempo}
	p.clip, p.opacity = bounds, 1
	p.beginBackdrop()
	p.cover(bounds, scene.Theme.Background)
	p.node(scene.Root)
	p.endBackdrop(bounds, p.color(theme.Page))
	maps.DeleteFunc(p.boards, func(_ *ui.BoardView, t *tiles) bool { return t.lastFrame != p.sprites.frame })
}

func (p *painter) node(n *ui.Node) {
	rect := p.pixels(n.Rect)
	if n.Axis != ui.Free && !rect.Inset(-p.length(8)).Overlaps(p.clip) {
		return
	}
	opacity, colors, first := p.opacity, p.scene.Theme, len(p.quads)
	p.scene.Theme = cmp.Or(n.Theme, colors)
	p.opacity *= easeOut(p.progress(n.Appeared, fadeTime))
	p.background(n, rect)
	p.lightUp(n, rect)
	if n.Disabled && n.Fill != theme.Accent {
		p.opacity *= 0.4
	}
	switch {
	case n.Text != nil:
		p.text(n.Text, p.pixels(n.Rect.Inset(n.Pad)))
	case n.Icon != nil:
		icon := p.sprites.shape(spriteKey{kind: iconSprite, size: p.length(n.Icon.Size), detail: int(n.Icon.Shape)})
		p.centre(icon, rect, 1, p.color(n.Icon.Ink))
	case n.Board != nil:
		p.glidingBoard(n)
	case n.Tile != 0:
		p.loneTile(n.Tile, rect)
	case n.Swatch.A != 0:
		p.fill(rect, p.length(n.Radius), n.Swatch)
		p.children(n)
	case n.Chart != nil:
		p.chart(n)
	case n.Slider != nil:
		p.slider(n)
	case n.Gain != nil:
		p.gain(n.Gain, rect)
	case n.Scrolls:
		p.scrolled(n, rect)
	default:
		p.children(n)
	}
	if n.UpsideDown {
		p.turnQuads(p.quads[first:], rect)
	}
	p.opacity, p.scene.Theme = opacity, colors
}

// children draws the focus ring last, so that no neighbour covers it.
func (p *painter) children(n *ui.Node) {
	for _, child := range n.Children {
		p.node(child)
	}
	for _, child := range n.Children {
		if child.ID != "" && child.ID == p.scene.Focused {
			away := p.length(4)
			p.outline(p.pixels(child.Rect).Inset(-away), p.length(child.Radius)+away, max(2, p.length(2)), p.color(theme.Text))
		}
	}
}

func (p *painter) background(n *ui.Node, rect image.Rectangle) {
	radius := p.length(n.Radius)
	if n.Raised {
		p.shadow(rect, radius, min(p.length(22), rect.Dy()/4), color.NRGBA{A: 46})
	}
	fill := p.color(n.Fill)
	if n.Opacity > 0 {
		fill = faded(fill, n.Opacity)
	}
	var emphasis float64
	switch {
	case !n.Focusable():
	case n.ID == p.scene.Pressed:
		emphasis = 0.16
	case n.ID == p.scene.Hovered:
		emphasis = 0.07
	}
	switch {
	case n.Slider != nil:
	case n.Fill == theme.NoInk:
		fill = faded(p.color(theme.Text), emphasis)
	case n.Fill == theme.Accent && n.Disabled:
		fill = faded(fill, 0.35)
	case n.Fill == theme.Accent:
		fill = blend(fill, p.color(theme.OnAccent), emphasis)
	default:
		fill = blend(fill, p.color(theme.Text), emphasis)
	}
	if fill.A > 0 {
		p.fill(rect, radius, fill)
	}
	if n.Raised && n.Fill == theme.Page && p.scene.Theme.IsDark() { // a shadow cannot be seen there
		p.outline(rect, radius, max(1, p.length(1)), faded(p.color(theme.SoftText), 0.5))
	}
}

// text centres the lines by the height of their capitals, and sets each on a whole pixel.
func (p *painter) text(t *ui.Text, rect image.Rectangle) {
	size, step := t.DrawSize*p.scale, t.LineHeight()*p.scale
	y := float64(rect.Min.Y) + (float64(rect.Dy())-step*float64(len(t.Lines)-1)+size*typeface.CapHeight)/2
	for _, line := range t.Lines {
		spare := float64(rect.Dx()) - p.sprites.face.Width(line, size, t.Bold)
		p.stamp(p.sprites.text(line, size, t.Bold), image.Pt(rect.Min.X+round(spare*t.Align.Share()), round(y)), p.color(t.Ink))
		y += step
	}
}

func (p *painter) gain(g *ui.Gain, rect image.Rectangle) {
	if t := p.progress(g.At, gainTime); t < 1 {
		rise := min(p.length(14), max(0, rect.Min.Y)) // it stays on the screen
		rect = rect.Sub(image.Pt(0, round(float64(rise)*easeOut(t))))
		p.centre(p.sprites.text(g.Text, 15*p.scale, true), rect, 1, faded(p.color(theme.Accent), 1-t*t))
	}
}

func (p *painter) slider(n *ui.Node) {
	const thickness, knob = 6, 20
	track := n.Rect.Centered(n.Rect.W-2*ui.SliderInset, thickness)
	p.fill(p.pixels(track), p.length(thickness), p.color(theme.Cell))
	track.W *= float64(n.Slider.Value) / float64(max(1, n.Slider.Max))
	p.fill(p.pixels(track), p.length(thickness), p.color(theme.Accent))
	p.fill(p.pixels(ui.Rect{X: track.Right(), Y: track.Center().Y}.Centered(knob, knob)), p.length(knob), p.color(theme.Accent))
}

func (p *painter) scrolled(n *ui.Node, rect image.Rectangle) {
	clip, scroll := p.clip, p.scroll
	p.clip, p.scroll = rect.Intersect(clip), scroll+p.length(n.Offset)
	p.children(n)
	p.clip, p.scroll = clip, scroll
	if n.Overrun > 0 {
		track := n.Rect.Inset(ui.Pad(3, 8))
		length := max(24, track.H*n.Rect.H/(n.Rect.H+n.Overrun))
		thumb := ui.Rect{X: track.Right() - 4, Y: track.Y + (track.H-length)*n.Offset/n.Overrun, W: 4, H: length}
		p.fill(p.pixels(thumb), p.length(2), faded(p.color(theme.SoftText), 0.45))
	}
}

func (p *painter) color(ink theme.Ink) color.NRGBA { return p.scene.Theme.Color(ink) }

func (p *painter) length(units float64) int { return round(units * p.scale) }

func (p *painter) pixels(r ui.Rect) image.Rectangle {
	return image.Rectangle{image.Pt(p.length(r.X), p.length(r.Y)-p.scroll), image.Pt(p.length(r.Right()), p.length(r.Bottom())-p.scroll)}
}
