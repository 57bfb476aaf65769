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
	var empty [MaxSide * MaxSide]uint8
	count := 0
	for row := range int(board.rows) {
		for i := row * MaxSide; i < row*MaxSide+int(board.cols); i++ {
			empty[count] = uint8(i)
			count += oneIfEmpty(board.tiles[i])
		}
	}

	// The high half of the draw picks the cell, and the low half the tile.
	draw := mix(mix(seed) + uint64(n+1)*0x9e3779b97f4a7c15)
	spawn := Spawn{cellAt(int(empty[(draw>>32)*uint64(count)>>32])), rules.Target.Merge().Tile(1)}
	if float64(uint32(draw)) < rules.FourChance*(1<<32) {
		spawn.Tile = spawn.Tile.Next()
	}
	return spawn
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
