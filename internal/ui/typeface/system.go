package typeface

import (
	"image"
	"math"
	"strings"
	"unicode"
)

// The game's fonts have only the characters of its own texts, and players write in any
// script. So a line with a character that they lack is measured and drawn by the system.

// System sets a line of text, from left to right, in the fonts of the system around the game.
type System interface {
	// Width returns a line's width at size 1. It reports false if the system has no
	// fonts for the line, or none yet.
	Width(text string, bold bool) (width float64, ok bool)
	// Draw puts the coverage of a line that Width has accepted into an empty mask. The
	// size is in pixels, and (0, 0) is on the baseline where the line starts.
	Draw(mask *image.Alpha, text string, size float64, bold bool)
}

// How far the system's ink may reach, as shares of the text's size. The rest is cut
// off, so that a name with a tall pile of accents cannot cover its neighbours.
const (
	mostAbove  = 1.2
	mostBelow  = 0.6
	mostBeside = 0.25
)

// UseSystem has system set the lines that the game's fonts cannot. Call it again when
// the system has gained a font: anything drawn before must then be drawn again.
func (t *Typeface) UseSystem(system System) {
	t.system = system
	t.edition++
	clear(t.widths)
}

// systemWidth returns a line's width at size 1, if the system is the one to set it.
func (t *Typeface) systemWidth(text string, bold bool) (width float64, ok bool) {
	lacks := func(char rune) bool { return !unicode.IsControl(char) && !t.Has(char) }
	if t.system == nil || !strings.ContainsFunc(text, lacks) {
		return 0, false
	}
	return t.system.Width(text, bold)
}

// drawBySystem returns the coverage of a line whose width at size 1 is known.
func (t *Typeface) drawBySystem(text string, width, size float64, bold bool) *image.Alpha {
	pixels := func(share float64) int { return int(math.Ceil(share * size)) }
	mask := image.NewAlpha(image.Rect(-pixels(mostBeside), -pixels(mostAbove), pixels(width+mostBeside), pixels(mostBelow)))
	t.system.Draw(mask, text, size, bold)
	return mask
}
