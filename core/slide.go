package core

// Step says where one tile went in a slide. A tile that stayed has a step too.
type Step struct {
	From, To Cell
	Tile     Tile // as it was before the slide
	Merged   bool // true for both tiles of a merged pair
}

// Slide returns the board with every tile pushed as far as it goes, and the sum
// of the tiles that merging made. It adds no new tile. The move is legal if the
// result differs from b.
//
// If steps is not nil, Slide appends a Step for each tile. It allocates nothing
// unless that buffer has to grow.
func (b Board) Slide(d Direction, steps *[]Step) (after Board, gained int64) {
	after.rows, after.cols = b.rows, b.cols
	lanes := b.lanes(d)
	for lane := range lanes.count {
		from := lanes.first + lane*lanes.across
		to := from - lanes.along
		var open Tile // the tile at to, as long as it may still merge
		for range lanes.length {
			if tile := b.tiles[from]; tile != 0 {
				merges := tile == open
				if merges {
					after.tiles[to], open = tile+1, 0
					gained += 2 << tile
				} else {
					to += lanes.along
					after.tiles[to], open = tile, tile
				}
				if steps != nil {
					*steps = appendStep(*steps, Step{cellAt(from), cellAt(to), tile, merges})
				}
			}
			from += lanes.along
		}
	}
	return after, gained
}

// Stuck reports whether no move is legal.
func (b Board) Stuck() bool {
	for _, d := range Directions() {
		if after, _ := b.Slide(d, nil); after != b {
			return false
		}
	}
	return true
}

// appendStep also marks the tile that step merges into, which is the one before.
func appendStep(steps []Step, step Step) []Step {
	if step.Merged {
		steps[len(steps)-1].Merged = true
	}
	return append(steps, step)
}

// lanes are the rows or columns along which tiles slide, as indexes into
// Board.tiles. Each lane starts at the wall that the tiles move toward.
type lanes struct {
	count, length int
	first         int // the start of the first lane
	across        int // from one lane to the next
	along         int // from one cell of a lane to the next
}

func (b Board) lanes(d Direction) lanes {
	rows, cols := int(b.rows), int(b.cols)
	switch d {
	case Up:
		return lanes{cols, rows, 0, 1, MaxSide}
	case Down:
		return lanes{cols, rows, (rows - 1) * MaxSide, 1, -MaxSide}
	case Left:
		return lanes{rows, cols, 0, MaxSide, 1}
	case Right:
		return lanes{rows, cols, cols - 1, MaxSide, -1}
	}
	panic("core: " + d.String() + " is not a direction")
}
