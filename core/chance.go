package core

// Spawn is a new tile and the cell where it appears.
type Spawn struct {
	Cell Cell
	Tile Tile
}

// deal returns the nth new tile of the game with this seed, counting from 0
// with the starting tiles. The board must have an empty cell.
//
// Every stored game depends on this function, so its results must never change.
// A test compares them with recorded ones.
func deal(seed uint64, n int, board *Board, rules *Rules) Spawn {
	// The low half of the draw picks the tile, and the high half the cell.
	draw := mix(mix(seed) + uint64(n+1)*0x9e3779b97f4a7c15)
	var buffer [MaxSide * MaxSide]uint8
	empty := board.emptyIndexes(&buffer) // before the tile, since the draw is slow and this need not wait for it
	tile := rules.Target.Merge().Tile(rules.newRank(float64(uint32(draw)) / (1 << 32)))
	cells := rules.Dealer.choices(board, tile, empty)
	return Spawn{cellAt(int(cells[(draw>>32)*uint64(len(cells))>>32])), tile}
}

// newRank turns a random number from 0 to 1 into the rank of a new tile.
func (r *Rules) newRank(random float64) int {
	if random < r.FourChance {
		return 2
	}
	upTo := r.FourChance
	for i := range r.LargerChances {
		if upTo += r.LargerChances[i]; random < upTo {
			return 3 + i
		}
	}
	return 1
}

// oneIfEmpty returns 1 for an empty cell and 0 for a tile. In this form it compiles
// to no branch, which is faster, since the processor cannot predict this one.
func oneIfEmpty(t Tile) (one int) {
	if t == 0 {
		one = 1
	}
	return one
}

// mix is the output function of the SplitMix64 generator.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
