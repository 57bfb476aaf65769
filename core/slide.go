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
// If steps is not nil, Slide appends a Step for each tile, and none for a wall.
// It allocates nothing unless that buffer has to grow.
func (b Board) Slide(d Direction, steps *[]Step) (after Board, gained int64) {
	gained, _ = b.slide(d, steps)
	return b, gained
}

// slide does what Slide does, but to the board itself, so that a game need not
// copy and compare boards.
func (b *Board) slide(d Direction, steps *[]Step) (gained int64, moved bool) {
	lane, count, across := firstLane(int(b.rows), int(b.cols), d)
	for range count {
		to := lane.start - lane.along
		var mergeable Tile // the tile at to, as long as it may still merge
		for from := lane.start; from != lane.end; from += lane.along {
			tile := b.tiles[from]
			if tile == 0 {
				continue
			}
			merges := tile == mergeable
			if !tile.doubles() { // true of walls too, so the classic game pays for one test
				if tile == Wall { // the lane begins anew behind it
					to, mergeable = from, 0
					continue
				}
				merges = tile.Joins(mergeable)
			}
			b.tiles[from] = 0
			if merges {
				made := max(tile, mergeable).Next()
				b.tiles[to], mergeable = made, 0
				gained += made.Value()
			} else {
				to += lane.along
				b.tiles[to], mergeable = tile, tile
			}
			moved = moved || from != to
			if steps != nil {
				*steps = appendStep(*steps, Step{cellAt(from), cellAt(to), tile, merges})
			}
		}
		lane.start, lane.end = lane.start+across, lane.end+across
	}
	return gained, moved
}

// Stuck reports whether no move is legal.
func (b Board) Stuck() bool {
	for _, d := range Directions() {
		if _, moved := b.slide(d, nil); moved {
			return false
		}
	}
	return true
}

// appendStep appends a step. If it is a merge, the step before it is that of the
// other tile of the pair, and is marked too.
func appendStep(steps []Step, step Step) []Step {
	if step.Merged {
		steps[len(steps)-1].Merged = true
	}
	return append(steps, step)
}

// lane is a row or column along which tiles slide, as indexes into Board.tiles.
// It starts at the edge that they move toward, and ends just past the other.
type lane struct{ start, end, along int }

// firstLane returns the first lane of a slide, the number of lanes, and the
// distance in Board.tiles from one lane to the next.
func firstLane(rows, cols int, d Direction) (first lane, count, across int) {
	switch d {
	case Up:
		return lane{0, rows * MaxSide, MaxSide}, cols, 1
	case Down:
		return lane{(rows - 1) * MaxSide, -MaxSide, -MaxSide}, cols, 1
	case Left:
		return lane{0, cols, 1}, rows, MaxSide
	case Right:
		return lane{cols - 1, -1, -1}, rows, MaxSide
	}
	panic("core: " + d.String() + " is not a direction")
}
