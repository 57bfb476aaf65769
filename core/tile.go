package core

import "strconv"

// Tile is what a cell holds. 0 is an empty cell. Under the classic rule, [Doubles],
// a tile is the exponent of its value: 1 is the tile 2, and 11 is 2048.
//
// A tile knows its merge rule, so a board slides and prints by itself: the two high
// bits are the [Merge], and the others the tile's rank in that rule's sequence.
// Of two tiles of one rule, the larger has the higher value.
type Tile uint8

// Wall is a cell that stops tiles, and never moves.
const Wall Tile = 255

// MaxTile is the largest tile that a board may be set up with: 2^40, or the tile
// of the same rank under another rule. Play can merge beyond it, but no tile or
// score then passes 2^53, so all of them are exact in JSON and JavaScript.
const MaxTile Tile = 40

// ranks is the room that each merge rule has among the values of a Tile.
const ranks = 64

// tileValues holds the number on every tile. Nothing writes to it.
var tileValues = func() (values [256]int64) {
	for m, s := range sequences() {
		own := values[m*ranks : (m+1)*ranks]
		own[1], own[2] = s.first, s.second
		for rank := 3; rank < ranks; rank++ {
			own[rank] = s.next(own[rank-2], own[rank-1])
		}
	}
	values[Wall] = -1
	return values
}()

// ParseTile reads a classic tile's value, such as "2048". "0" is an empty cell.
func ParseTile(text string) (Tile, error) { return Doubles.ParseTile(text) }

// Tile returns the rule's tile of a rank, counted from 1.
func (m Merge) Tile(rank int) Tile { return Tile(int(m)*ranks + rank) }

// AtLeast returns the rule's smallest tile with that value or a higher one, but
// none above the rank of [MaxTile].
func (m Merge) AtLeast(value int64) Tile {
	tile := m.Tile(1)
	for tile.Value() < value && tile.Rank() < MaxTile.Rank() {
		tile = tile.Next()
	}
	return tile
}

func (m Merge) exists() bool { return m < 256/ranks && m.Tile(1).Value() != 0 }

// Value returns the number on the tile: 0 for an empty cell, and -1 for a wall.
func (t Tile) Value() int64 { return tileValues[t] }

// String returns the tile's value in decimal, or "#" for a wall.
func (t Tile) String() string {
	if t == Wall {
		return "#"
	}
	return strconv.FormatInt(t.Value(), 10)
}

// Merge returns the rule that the tile belongs to. It means nothing for a wall.
func (t Tile) Merge() Merge { return Merge(t / ranks) }

// doubles reports whether the tile's rule is [Doubles]. It saves a slide the division.
func (t Tile) doubles() bool { return t < ranks }

// Rank returns the tile's place in its rule's sequence, counted from 1. It is 0
// for an empty cell and for a wall.
func (t Tile) Rank() int {
	if t == Wall {
		return 0
	}
	return int(t % ranks)
}

// Next returns the tile that follows this one in its rule's sequence.
func (t Tile) Next() Tile { return t + 1 }

// Joins reports whether two tiles merge when they meet. They then make the one
// that is next after the larger.
func (t Tile) Joins(other Tile) bool {
	return min(t, other) != 0 && max(t, other) != Wall && t.Value()+other.Value() == max(t, other).Next().Value()
}
