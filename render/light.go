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

const (
	dimTime   = 350 * time.Millisecond
	litTime   = 1400 * time.Millisecond
	swellZoom = 1.3 // of the tile that wins
	// lightSide is the side in pixels of the sprites of light, which are soft enough to be stretched.
	lightSide = 256
)

// gold returns the colour of the light that marks an achievement in any theme.
func gold() color.NRGBA { return color.NRGBA{0xff, 0xc8, 0x46, 0xff} }

// dusk returns the colour that dims the tiles on a board: a warm dark, or the board's own if that is dark already.
func dusk(board color.NRGBA) color.NRGBA {
	return color.NRGBA{min(board.R, 0x36), min(board.G, 0x24), min(board.B, 0x1a), 0xff}
}

// flourishTime returns how long a flourish lasts.
func flourishTime(f ui.Flourish) time.Duration {
	return [...]time.Duration{ui.Flare: 500 * time.Millisecond, ui.Ring: 900 * time.Millisecond, ui.Triumph: 1500 * time.Millisecond}[f]
}

// pulse rises quickly from 0 to 1 and sinks slowly back, as t goes from 0 to 1.
func pulse(t float64) float64 {
	rise := math.Sin(math.Pi * math.Pow(t, 0.55))
	return rise * rise
}

// lightMask returns a round light. Brightness is given a pixel's distance from the
// middle, where 1 is the edge, and its angle.
func lightMask(brightness func(distance, angle float64) float64) *image.Alpha {
	mask := image.NewAlpha(image.Rect(0, 0, lightSide, lightSide))
	offset := func(i int) float64 { return (float64(i)+0.5)/(lightSide/2) - 1 }
	for y := range lightSide / 2 {
		for x := range lightSide / 2 { // one quarter, mirrored into the others
			if distance := math.Hypot(offset(x), offset(y)); distance < 1 {
				level := color.Alpha{uint8(round(255 * clamp01(brightness(distance, math.Atan2(offset(y), offset(x))))))}
				mask.SetAlpha(x, y, level)
				mask.SetAlpha(lightSide-1-x, y, level)
				mask.SetAlpha(x, lightSide-1-y, level)
				mask.SetAlpha(lightSide-1-x, lightSide-1-y, level)
			}
		}
	}
	return mask
}

func bloomMask() *image.Alpha {
	return lightMask(func(distance, _ float64) float64 { return math.Pow(1-distance*distance, 1.6) })
}

func ringMask() *image.Alpha {
	const crest = 0.93 // a sharp front, and a trail behind it
	return lightMask(func(distance, _ float64) float64 {
		return min(math.Pow(distance/crest, 12), (1-distance)/(1-crest))
	})
}

func raysMask() *image.Alpha {
	return lightMask(func(distance, angle float64) float64 {
		long, short := math.Pow(math.Cos(4*angle), 6), 0.6*math.Pow(math.Sin(4*angle), 10)
		return long*(1-distance) + short*max(0, 1-distance*1.3)
	})
}

// shine adds a round light of some width, in cells, around a piece.
func (p *painter) shine(kind spriteKind, g grid, piece piece, width, strength float64) {
	s := p.sprites.shape(spriteKey{kind: kind})
	p.add(quad{sprite: s, source: s.bounds, target: g.rect(piece.at, width), tint: faded(gold(), strength), smooth: true, light: true})
}

// innerLight lights a tile from its middle. It is too soft to need filtering.
func (p *painter) innerLight(rect image.Rectangle, tint color.NRGBA) {
	s := p.sprites.shape(spriteKey{kind: bloomSprite})
	p.add(quad{sprite: s, source: s.bounds, target: rect, tint: tint})
}

// flourishes draws the light of each merge that is being celebrated, over the other
// tiles. Dim says how far all but the spotlit tile lie in the dark.
func (p *painter) flourishes(g grid, board image.Rectangle, pieces []piece, dim float64, spotlit core.Tile) {
	if dim > 0 {
		p.fill(board, p.boardCorner(g), faded(dusk(p.color(theme.Board)), 0.66*dim))
	}
	for _, piece := range pieces {
		isSpotlit, age := dim > 0 && piece.tile == spotlit, piece.flourishAge
		if piece.flourish == ui.NoFlourish && !isSpotlit {
			continue
		}
		clip := p.clip
		if !p.scene.Theme.IsDark() { // on a light page, more light would only wash out the words
			p.clip = clip.Intersect(board)
		}
		if isSpotlit {
			p.shine(bloomSprite, g, piece, 2.7, 0.36*dim)
		}
		switch piece.flourish {
		case ui.Flare:
			p.shine(bloomSprite, g, piece, 2.3, 0.6*pulse(age))
		case ui.Ring:
			p.shine(bloomSprite, g, piece, 2.1, 0.45*pulse(age))
			p.shine(ringSprite, g, piece, lerp(1, 4.4, easeOut(age)), 0.9*(1-age))
		case ui.Triumph:
			p.shine(raysSprite, g, piece, lerp(2, 8, easeOut(age)), 0.75*pulse(age))
			p.shine(ringSprite, g, piece, lerp(1, 9, easeOut(age)), 0.5*(1-age)*(1-age))
		}
		p.clip = clip
		p.tileBody(g, piece)
		p.tileFace(g, piece)
	}
}

// lightUp lets a node's background glow once.
func (p *painter) lightUp(n *ui.Node, rect image.Rectangle) {
	if t := p.progress(n.Lit, litTime); t < 1 {
		strength := 0.85
		if p.scene.Theme.IsDark() { // its text is light too
			strength = 0.12
		}
		p.fill(rect, p.length(n.Radius), faded(gold(), strength*pulse(t)))
		p.outline(rect, p.length(n.Radius), p.length(2), faded(gold(), pulse(t)))
	}
}
