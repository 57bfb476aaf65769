package ui

import (
	"math"

	"twenty48/core"
)

// MotionKind tells the kinds of [Motion] apart.
type MotionKind uint8

// The kinds of motion.
const (
	Deal      MotionKind = iota // the tiles of After appear
	Jump                        // After replaces the board at once
	Slide                       // the steps happen, then the spawn
	Unwind                      // the spawn goes, and the steps happen backward
	Lean                        // the tiles cannot go in Direction
	Rearrange                   // the tiles that differ in After change places, go or come
)

// Motion is a change to a board that should be seen happening.
type Motion struct {
	Kind      MotionKind
	After     core.Board
	Direction core.Direction
	Steps     []core.Step
	Spawn     core.Spawn
	Flourish  Flourish // for the largest tile that a slide makes
}

// Flourish is a way to celebrate a merge.
type Flourish uint8

// The flourishes, from the least to the greatest.
const (
	NoFlourish Flourish = iota
	Flare               // the tile's light flares up
	Ring                // a ring of light spreads from the tile
	Triumph             // the tile swells and sends out rays
)

// BoardView is a board and the last few motions that led to it. It outlives the
// nodes that show it, so that a rebuild does not disturb tiles in flight.
type BoardView struct {
	Board  core.Board
	recent [8]Motion
	count  int
}

// Add makes motion.After the board. It copies the steps.
func (v *BoardView) Add(motion Motion) {
	slot := &v.recent[v.count%len(v.recent)]
	motion.Steps = append(slot.Steps[:0], motion.Steps...)
	*slot = motion
	v.Board = motion.After
	v.count++
}

// Count returns the number of motions so far.
func (v *BoardView) Count() int { return v.count }

// Motion returns the nth motion, counting from 0, or nil if it is forgotten.
func (v *BoardView) Motion(n int) *Motion {
	if n < v.count-len(v.recent) {
		return nil
	}
	return &v.recent[n%len(v.recent)]
}

// BoardGap returns the gap between cells as a share of a cell. On 4x4 that makes
// it 3% of the board; larger boards give more of their room to the tiles.
func BoardGap(size core.Size) float64 {
	return 0.03 / 0.2125 * math.Sqrt(4/float64(max(size.Rows, size.Cols)))
}

// FitBoard returns the largest board of a size that fits in room, centred in it.
func FitBoard(size core.Size, room Rect) Rect {
	gap := BoardGap(size)
	w, h := float64(size.Cols)*(1+gap)+gap, float64(size.Rows)*(1+gap)+gap
	cell := max(0, min(room.W/w, room.H/h))
	return room.Centered(w*cell, h*cell)
}

// NextCell returns a cell's neighbour in a direction, or at the board's edge the cell itself and false.
func NextCell(size core.Size, from core.Cell, d core.Direction) (to core.Cell, ok bool) {
	way := Toward(d)
	to = core.Cell{Row: max(0, min(from.Row+int(way.Y), size.Rows-1)), Col: max(0, min(from.Col+int(way.X), size.Cols-1))}
	return to, to != from
}
