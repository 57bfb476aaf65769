package render

import (
	"image"
	"image/draw"
	"maps"

	"twenty48/internal/ui"
	"twenty48/internal/ui/typeface"
)

// cacheBudget is how many pixels may be drawn before unused sprites are dropped.
const cacheBudget = 1 << 20

// sprite is a small picture, drawn once at the size at which it is shown.
type sprite struct {
	bounds  image.Rectangle
	mask    *image.Alpha // the coverage of a shape, to be tinted; or else
	picture *image.RGBA

	lastFrame int
	place     atlasPlace
}

// at returns a pixel, with its colours multiplied by its alpha.
func (s *sprite) at(x, y int) [4]uint8 {
	if s.picture != nil {
		return [4]uint8(s.picture.Pix[s.picture.PixOffset(x, y):])
	}
	a := s.mask.Pix[s.mask.PixOffset(x, y)]
	return [4]uint8{a, a, a, a}
}

type spriteKind uint8

const (
	solidSprite spriteKind = iota
	outlineSprite
	haloSprite
	bloomSprite
	ringSprite
	raysSprite
	iconSprite
	textSprite
	chartSprite
	pictureSprite
	backgroundSprite
)

// spriteKey holds all that a sprite's pixels depend on.
type spriteKey struct {
	kind         spriteKind
	size, detail int
	text         string
	bold         bool
	chart        *ui.Chart
	picture      image.Image
}

type spriteCache struct {
	face    *typeface.Typeface
	sprites map[spriteKey]*sprite
	frame   int
	added   int // pixels since the last sweep

	lastSolid *sprite // a board's cells and tiles all ask for the same
}

func (c *spriteCache) nextFrame() {
	if c.added > cacheBudget {
		maps.DeleteFunc(c.sprites, func(_ spriteKey, s *sprite) bool { return s.lastFrame != c.frame })
		c.added = 0
	}
	c.frame++
}

// text returns a line at a size in pixels, which is rounded to a quarter.
func (c *spriteCache) text(line string, size float64, bold bool) *sprite {
	return c.shape(spriteKey{kind: textSprite, text: line, size: round(size * 4), bold: bold})
}

// solid returns a square with round corners, and one straight pixel in each side.
func (c *spriteCache) solid(radius int) *sprite {
	if s := c.lastSolid; s == nil || s.lastFrame != c.frame || s.bounds.Dx() != 2*radius+1 {
		c.lastSolid = c.shape(spriteKey{kind: solidSprite, size: radius})
	}
	return c.lastSolid
}

func (c *spriteCache) shape(key spriteKey) *sprite {
	s := c.sprites[key]
	if s == nil {
		s = c.draw(key)
		c.sprites[key] = s
		c.added += area(s.bounds)
	}
	s.lastFrame = c.frame
	return s
}

func (c *spriteCache) draw(key spriteKey) *sprite {
	var mask *image.Alpha
	switch key.kind {
	case solidSprite:
		mask = solidMask(key.size)
	case outlineSprite:
		mask = outlineMask(key.size, key.detail)
	case haloSprite:
		mask = haloMask(key.size, key.detail)
	case bloomSprite:
		mask = bloomMask()
	case ringSprite:
		mask = ringMask()
	case raysSprite:
		mask = raysMask()
	case iconSprite:
		mask = iconMask(ui.Shape(key.detail), key.size)
	case textSprite:
		mask = c.face.Draw(key.text, float64(key.size)/4, key.bold)
	case chartSprite:
		mask = chartMask(key.chart, key.size, key.detail)
	case pictureSprite:
		picture := tilePicture(key.picture, key.size, key.detail)
		return &sprite{bounds: picture.Rect, picture: picture}
	case backgroundSprite:
		picture := image.NewRGBA(image.Rectangle{Max: key.picture.Bounds().Size()})
		draw.Draw(picture, picture.Rect, key.picture, key.picture.Bounds().Min, draw.Src)
		return &sprite{bounds: picture.Rect, picture: picture}
	}
	return &sprite{bounds: mask.Rect, mask: mask}
}
