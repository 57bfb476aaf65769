// Package render turns a scene of UI nodes into pixels, and owns all animation.
//
// A frame is a list of coloured rectangles, each cut from a sprite that was drawn
// at the screen's own resolution. The GPU draws the list in a few calls, and
// only where it differs from the frame before.
//
// It is a part of this game and no library: it exports only what the game's loop
// and the builders of the site and the icons call, in terms of the game's internal
// types, and it changes with the game.
package render

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"twenty48/internal/ui"
	"twenty48/internal/ui/typeface"
)

// Screen is what a renderer needs of the engine's [ebiten.Image].
type Screen interface {
	Bounds() image.Rectangle
	DrawTriangles32(vertices []ebiten.Vertex, indices []uint32, source *ebiten.Image, options *ebiten.DrawTrianglesOptions)
}

// Renderer draws scenes. It is not safe for concurrent use.
type Renderer struct {
	painter  painter
	gpu      gpu
	previous []quad
	target   Screen

	face         *typeface.Typeface
	fontsEdition int // that the painter's pictures of text were drawn with
}

// New returns a renderer that sets text in face.
func New(face *typeface.Typeface) *Renderer {
	return &Renderer{painter: newPainter(face), face: face, fontsEdition: face.Edition()}
}

// followFonts starts afresh once the typeface has other fonts, as after a change of language.
func (r *Renderer) followFonts() {
	if r.fontsEdition != r.face.Edition() {
		*r = *New(r.face)
	}
}

// Draw brings screen up to date with a scene at an instant. The screen must keep
// its pixels from call to call. Draw reports whether anything is still moving.
func (r *Renderer) Draw(screen Screen, scene *ui.Scene, now time.Time) (moving bool) {
	r.followFonts()
	p := &r.painter
	p.paint(scene, screen.Bounds(), now)
	dirty := screen.Bounds()
	if screen == r.target {
		dirty = difference(r.previous, p.quads)
	}
	r.gpu.draw(screen, p.quads, dirty)
	r.target, r.previous, p.quads = screen, p.quads, r.previous
	return p.moving
}

// Redraw makes the next Draw paint the whole screen.
func (r *Renderer) Redraw() { r.target = nil }

// Picture draws a scene at an instant without the GPU, and so without a window.
// A renderer's animations advance with Draw and Picture alike.
func (r *Renderer) Picture(scene *ui.Scene, now time.Time) (picture *image.RGBA, moving bool) {
	r.followFonts()
	r.painter.scale = scene.Viewport.Scale
	picture = image.NewRGBA(r.painter.pixels(scene.Viewport.Bounds))
	r.painter.paint(scene, picture.Rect, now)
	compose(picture, r.painter.quads)
	return picture, r.painter.moving
}

// difference returns a rectangle around all that differs between two frames.
func difference(a, b []quad) (dirty image.Rectangle) {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	for _, changed := range [][]quad{a, b} {
		for i := range changed {
			dirty = dirty.Union(changed[i].visible)
		}
	}
	return dirty
}
