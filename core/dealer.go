package core

import "math"

// Dealer says where new tiles are put. A dealer is no more than a rating of the empty
// cells: the tile goes to the cell that is rated highest, and the seed decides a tie.
type Dealer uint8

// The dealers. Stored games depend on their values, and on their ratings.
const (
	Random  Dealer = iota // any empty cell, all being as likely
	Hostile               // the cell that hurts the player most
)

// dealer defines a [Dealer].
type dealer struct {
	name string
	// rate is given the board with the new tile in one of its cells. It must depend on
	// nothing else. Without it, all cells tie.
	rate func(board Board, cell Cell) int
}

// dealers lists the dealers by their values.
func dealers() []dealer {
	return []dealer{
		Random:  {"random", nil},
		Hostile: {"hostile", leastRoughness},
	}
}

// leastRoughness returns how rough the board is after the move that smooths it best.
func leastRoughness(board Board, _ Cell) int {
	least := math.MaxInt
	for _, d := range Directions() {
		after := board
		if _, moved := after.slide(d, nil); moved {
			least = min(least, after.roughness())
		}
	}
	return least
}

// roughness adds up the differences in rank between neighbouring cells.
func (b *Board) roughness() (sum int) {
	var above [MaxSide]int
	for row := range int(b.rows) {
		left := 0
		for col, tile := range b.tiles[row*MaxSide:][:b.cols] {
			rank := tile.Rank()
			if col > 0 {
				sum += max(rank-left, left-rank)
			}
			if row > 0 {
				sum += max(rank-above[col], above[col]-rank)
			}
			left, above[col] = rank, rank
		}
	}
	return sum
}
