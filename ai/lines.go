package ai

import "twenty48/core"

// What a line's traits are worth, in the units of [weight].
const (
	stepCost  = 0.3  // for the difference between neighbours
	tileCost  = 0.05 // for each tile that has yet to merge
	clashCost = 0.5  // for equal neighbours that do not join, as under Fibonacci
	emptyGain = 100
	pairGain  = 100
)

// weight is how much a tile of some rank matters: steeply more for larger tiles, so that
// they are put in order first.
func weight(rank int) float32 { return float32(rank * rank * rank * rank) }

// merit favours room, a line that rises one way, and neighbours that join.
func (l line) merit() (merit float32) {
	var rises, falls float32
	var last core.Tile // the last tile, across empty cells
	for i := range core.MaxSide {
		tile := l.at(i)
		own := weight(tile.Rank())
		if i > 0 && tile != core.Wall && l.at(i-1) != core.Wall {
			step := own - weight(l.at(i-1).Rank())
			rises, falls = rises+max(step, 0), falls+max(-step, 0)
		}
		// A cell is in two lines, and each takes half of what it is worth by itself.
		if tile == 0 {
			merit += emptyGain / 2
			continue
		}
		merit -= float32(tileCost / 2 * own)
		if tile.Joins(last) {
			merit += pairGain
		} else if tile == last {
			merit -= float32(clashCost * own)
		}
		last = tile
	}
	return merit - min(rises, falls) - float32(stepCost*(rises+falls))
}

// slides returns the line after a slide to its start, and after one to its end.
func (l line) slides() (back, forth line) {
	board := (&grid{l}).board(core.Size{Rows: core.MinSide, Cols: core.MaxSide})
	left, _ := board.Slide(core.Left, nil)
	right, _ := board.Slide(core.Right, nil)
	return gridOf(left)[0], gridOf(right)[0]
}

const lineCacheBits = 13

// lineCache remembers what has been worked out for lines, since a search meets the same few
// again and again. An entry holds under all rules, so it stays until another takes its place.
type lineCache struct {
	merits [1 << lineCacheBits]lineMerit
	slides [1 << lineCacheBits]lineSlides
}

type lineMerit struct {
	line  line
	merit float32
}

type lineSlides struct{ line, back, forth line }

func newLineCache() *lineCache {
	c, empty := &lineCache{}, line(0)
	c.merits[empty.slot()].merit = empty.merit() // or its unused entry would pass for a filled one
	return c
}

func (l line) slot() line { return l * goldenRatio >> (64 - lineCacheBits) }

// meritOf adds up the merits of some lines.
func (c *lineCache) meritOf(lines []line) (sum float32) {
	for _, l := range lines {
		entry := &c.merits[l.slot()]
		if entry.line != l {
			*entry = lineMerit{l, l.merit()}
		}
		sum += entry.merit
	}
	return sum
}

// slide puts each line's two slides into the same place in two grids.
func (c *lineCache) slide(lines []line, back, forth *grid) {
	for i, l := range lines {
		entry := &c.slides[l.slot()]
		if entry.line != l {
			entry.line = l
			entry.back, entry.forth = l.slides()
		}
		back[i], forth[i] = entry.back, entry.forth
	}
}
