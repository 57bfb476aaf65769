package solver

import "twenty48/internal/ai/ntuple"

// halfCells is half the number of a formation's free cells.
const halfCells = 5

// halves is the free tiles of a board as two numbers, a high and a low one of 16 bits
// each. Each has a digit for each of five cells, in the base of the goal's exponent.
type halves uint32

func pair(high, low int) halves { return halves(high<<16 | low) }

// index numbers the boards of each layer of a formation without gaps: by their high
// halves, and then by the low halves that bring the sum to the layer's.
type index struct {
	halves int // the number of values that a half can have
	// These are by half.
	highTiles, lowTiles []ntuple.Board
	layer               []int    // half the sum of its tiles
	empty               []uint8  // a bit for each empty cell
	rank                []uint16 // its place in lows

	lows   [][]uint16            // by half their sum
	starts [][]uint32            // by layer and high half, with the layer's size at the end
	two    [2 * halfCells]halves // what a 2 adds in each free cell
	// rows has what each row of a board adds to its halves, or beyondHalves if the row
	// has a free tile that is too large.
	rows [4][1 << 16]uint64
}

const beyondHalves = 1 << 32

func newIndex(f Formation) *index {
	x, base := &index{halves: 1}, int(f.Goal)
	for digit := range halfCells {
		x.two[digit], x.two[halfCells+digit] = pair(0, x.halves), pair(x.halves, 0)
		x.halves *= base
	}
	var free []int
	for cell := range 16 {
		if f.Fixed>>(4*cell)&15 == 0 {
			free = append(free, cell)
		}
	}
	for digit, cell := range free {
		for row := range x.rows[cell/4] {
			if tile := row >> (4 * (cell % 4)) & 15; tile < base {
				x.rows[cell/4][row] += uint64(tile) * uint64(x.two[digit])
			} else {
				x.rows[cell/4][row] += beyondHalves
			}
		}
	}
	x.lows = make([][]uint16, halfCells<<ntuple.MaxGoal)
	for half := range x.halves {
		x.addHalf(half, base, free)
	}
	x.starts = make([][]uint32, f.maxSum()/2+1)
	for layer := range x.starts {
		x.starts[layer] = make([]uint32, x.halves+1)
		for high := range x.halves {
			start, lows := x.run(layer, high)
			x.starts[layer][high+1] = uint32(start + len(lows))
		}
	}
	return x
}

func (x *index) addHalf(half, base int, free []int) {
	var high, low ntuple.Board
	var empty uint8
	for digit, rest := 0, half; digit < halfCells; digit, rest = digit+1, rest/base {
		tile := ntuple.Board(rest % base)
		low, high = low|tile<<(4*free[digit]), high|tile<<(4*free[halfCells+digit])
		if tile == 0 {
			empty |= 1 << digit
		}
	}
	layer := int(low.Sum() / 2)
	x.highTiles, x.lowTiles = append(x.highTiles, high), append(x.lowTiles, low)
	x.layer, x.empty = append(x.layer, layer), append(x.empty, empty)
	x.rank = append(x.rank, uint16(len(x.lows[layer])))
	x.lows[layer] = append(x.lows[layer], uint16(half))
}

func (x *index) size(layer int) int { return int(x.starts[layer][x.halves]) }

// run returns the low halves that go with a high one in a layer, and the first's place.
func (x *index) run(layer, high int) (start int, lows []uint16) {
	if rest := layer - x.layer[high]; rest >= 0 {
		lows = x.lows[rest]
	}
	return int(x.starts[layer][high]), lows
}

func (x *index) place(layer int, h halves) uint32 {
	return x.starts[layer][h>>16] + uint32(x.rank[uint16(h)])
}

// halvesOf returns false if a free cell has the goal or a larger tile.
func (x *index) halvesOf(b ntuple.Board) (h halves, ok bool) {
	sum := x.rows[0][uint16(b)] + x.rows[1][uint16(b>>16)] + x.rows[2][uint16(b>>32)] + x.rows[3][b>>48]
	return halves(sum), sum < beyondHalves
}
