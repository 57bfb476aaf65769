package render

import (
	"cmp"
	"math"
	"time"

	"twenty48/core"
	"twenty48/internal/ui"
)

const (
	slideTime = 100 * time.Millisecond
	popTime   = 120 * time.Millisecond
	growTime  = 120 * time.Millisecond
	growDelay = 70 * time.Millisecond // so that a new tile grows in as the slide ends
	leanTime  = 140 * time.Millisecond
	// headStart makes the very first frame of a motion show movement.
	headStart = 8 * time.Millisecond
	popZoom   = 1.15
)

// tiles is a board as it is seen: the true board, with each tile on its way to
// its cell. Places are in cells, with the column as X.
type tiles struct {
	board   core.Board
	flights [core.MaxSide][core.MaxSide]flight // by the cell where each ends
	slidAt  time.Time

	leaving  [core.MaxSide][core.MaxSide]core.Tile // they shrink away after an undo or a removal
	leanedAt time.Time
	leanWay  ui.Point

	spotlit  core.Tile // the tile that is spotlit, or was last
	dimmed   bool
	dimmedAt time.Time // or undimmed
	glide    glide

	seen      int // the number of the view's motions that have been taken in
	lastFrame int
}

type flight struct {
	from     ui.Point
	merging  bool         // two smaller tiles are on their way
	pair     [2]core.Tile // those two: the one at from, and the one at partner
	partner  ui.Point
	bornAt   time.Time
	poppedAt time.Time

	flourish   ui.Flourish
	flourishAt time.Time
}

// piece is one tile to draw.
type piece struct {
	tile core.Tile
	at   ui.Point
	zoom float64

	flourish    ui.Flourish
	flourishAge float64 // from 0 to 1
}

// follow takes in the motions that have happened since the last frame.
func (t *tiles) follow(view *ui.BoardView, c *clock) {
	for ; t.seen < view.Count(); t.seen++ {
		m := view.Motion(t.seen)
		if m == nil {
			t.seen = view.Count()
			t.settle(view.Board, time.Time{})
			return
		}
		switch m.Kind {
		case ui.Deal:
			t.settle(m.After, c.now.Add(-headStart))
		case ui.Jump:
			t.settle(m.After, time.Time{})
		case ui.Lean:
			t.leanedAt, t.leanWay = c.now.Add(-headStart), ui.Toward(m.Direction)
		case ui.Slide:
			t.slide(m, c)
		case ui.Unwind:
			t.unwind(m, c)
		case ui.Rearrange:
			t.rearrange(m, c)
		}
	}
}

// settle puts every tile in its cell at once.
func (t *tiles) settle(board core.Board, bornAt time.Time) {
	*t = tiles{board: board, seen: t.seen, glide: t.glide}
	for cell := range board.All() {
		*t.flight(cell) = flight{from: placeOf(cell), bornAt: bornAt}
	}
}

func (t *tiles) slide(m *ui.Motion, c *clock) {
	before := t.begin(m, c)
	arrival := t.slidAt.Add(c.paced(slideTime))
	var largest core.Tile
	var celebrated *flight
	for _, step := range m.Steps {
		carried := before.carry(step.From, c)
		switch f := t.flight(step.To); {
		case f.merging:
			f.partner, f.pair[1] = carried.from, step.Tile
		case step.Merged:
			*f = carried
			f.merging, f.pair[0], f.poppedAt = true, step.Tile, arrival
		default:
			*f = carried
		}
		if made := m.After.At(step.To); step.Merged && made > largest {
			largest, celebrated = made, t.flight(step.To)
		}
	}
	if celebrated != nil && m.Flourish != ui.NoFlourish {
		celebrated.flourish, celebrated.flourishAt = m.Flourish, arrival
	}
	*t.flight(m.Spawn.Cell) = flight{from: placeOf(m.Spawn.Cell), bornAt: t.slidAt.Add(c.paced(growDelay))}
}

func (t *tiles) unwind(m *ui.Motion, c *clock) {
	before := t.begin(m, c)
	for _, step := range m.Steps {
		*t.flight(step.From) = flight{from: before.carry(step.To, c).from}
	}
	t.leaving[m.Spawn.Cell.Row][m.Spawn.Cell.Col] = m.Spawn.Tile
}

// rearrange has each tile that is new to its cell come from one that has lost such a tile,
// or else grow. The lost tiles that are left over shrink away.
func (t *tiles) rearrange(m *ui.Motion, c *clock) {
	before := t.begin(m, c)
	for cell, tile := range before.board.All() {
		if *t.flight(cell) = before.carry(cell, c); tile != m.After.At(cell) {
			t.leaving[cell.Row][cell.Col] = tile
			*t.flight(cell) = flight{from: placeOf(cell), bornAt: t.slidAt}
		}
	}
	for to, tile := range m.After.All() {
		for from := range m.After.All() {
			if left := &t.leaving[from.Row][from.Col]; tile != 0 && *left == tile && before.board.At(to) != tile {
				*left, *t.flight(to) = 0, before.carry(from, c)
				break
			}
		}
	}
}

// begin clears the way for a motion, and returns the tiles as they were.
func (t *tiles) begin(m *ui.Motion, c *clock) (before tiles) {
	before = *t
	t.board, t.slidAt, t.leaving = m.After, c.now.Add(-headStart), [core.MaxSide][core.MaxSide]core.Tile{}
	t.flights = [core.MaxSide][core.MaxSide]flight{}
	return before
}

// carry returns a new flight that takes over a tile just where it is seen now,
// so that a move in mid-flight causes no jump.
func (t *tiles) carry(cell core.Cell, c *clock) flight {
	f := t.flight(cell)
	carried := flight{
		from:   between(f.from, placeOf(cell), easeOut(c.progress(t.slidAt, slideTime))),
		bornAt: f.bornAt, poppedAt: f.poppedAt, flourish: f.flourish, flourishAt: f.flourishAt,
	}
	// What was still to come happens now, or fast play would never show it.
	if carried.bornAt.After(c.now) {
		carried.bornAt = c.now.Add(-headStart)
	}
	if carried.poppedAt.After(c.now) {
		carried.poppedAt = c.now
	}
	return carried
}

// appendPieces appends what is to be drawn, from back to front.
func (t *tiles) appendPieces(pieces []piece, c *clock) []piece {
	slid := easeOut(c.progress(t.slidAt, slideTime))
	for cell, tile := range t.board.All() {
		if leaving := t.leaving[cell.Row][cell.Col]; leaving != 0 && slid < 1 {
			pieces = append(pieces, piece{tile: leaving, at: placeOf(cell), zoom: 1 - slid})
		}
		if tile == 0 || tile == core.Wall {
			continue
		}
		f, home := t.flight(cell), placeOf(cell)
		next := piece{tile: tile, at: between(f.from, home, slid), zoom: easeOut(c.progress(f.bornAt, growTime))}
		if age := c.progress(f.flourishAt, flourishTime(f.flourish)); 0 < age && age < 1 {
			next.flourish, next.flourishAge = f.flourish, age
		}
		switch pop := c.progress(f.poppedAt, popTime); {
		case f.merging && slid < 1:
			next.tile = f.pair[0]
			pieces = append(pieces, next)
			next = piece{tile: f.pair[1], at: between(f.partner, home, slid), zoom: 1}
		case next.flourish == ui.Triumph:
			next.zoom *= lerp(1, swellZoom, pulse(next.flourishAge))
		case pop < 1:
			next.zoom *= lerp(1, popZoom, math.Sin(math.Pi*math.Pow(pop, 0.7)))
		}
		pieces = append(pieces, next)
	}
	return pieces
}

// dim follows the wish for a spotlit tile, and returns how dark the others are, from 0 to 1.
func (t *tiles) dim(spotlit core.Tile, c *clock) float64 {
	if wanted := spotlit != 0; wanted != t.dimmed {
		t.dimmed, t.dimmedAt, t.spotlit = wanted, c.now, cmp.Or(spotlit, t.spotlit)
		if wanted { // not before the merge that makes the tile
			t.dimmedAt = c.now.Add(c.paced(slideTime))
		}
	}
	change := easeOut(c.progress(t.dimmedAt, dimTime))
	if t.dimmed {
		return change
	}
	return 1 - change
}

// lean returns how far all tiles lean after a blocked move, from 0 to 1.
func (t *tiles) lean(c *clock) float64 {
	return math.Sin(math.Pi * c.progress(t.leanedAt, leanTime))
}

func (t *tiles) flight(cell core.Cell) *flight { return &t.flights[cell.Row][cell.Col] }

func placeOf(cell core.Cell) ui.Point { return ui.Point{X: float64(cell.Col), Y: float64(cell.Row)} }

func between(a, b ui.Point, share float64) ui.Point {
	return ui.Point{X: lerp(a.X, b.X, share), Y: lerp(a.Y, b.Y, share)}
}
