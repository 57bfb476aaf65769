package ntuple

import (
	"math/bits"

	"twenty48/core"
)

// A game is a counter of 256s. Each lap of about 116 moves makes one more, and it
// merges with the large tiles as a carry runs through a binary number. Large
// tiles that the carry will not reach only take up room, so their values do not
// matter. The network is therefore shown every board with those values closed
// up: 16384, 2048 and 256 look like 2048, 1024 and 256, since only the gap at 512
// will be filled in this lap. What it learns at one stage of a game then serves
// at all others, and beyond 32768 too.
const (
	// Large is the exponent of the smallest large tile.
	Large = 8
	// LapSum is what a lap adds to the sum of the tiles. A lap ends halfway to the
	// next 256, when the last one has normally finished merging.
	LapSum = 1 << Large
)

// Tiles is a 4x4 board of exponents of any size, by rows.
type Tiles [cells]core.Tile

// TilesOf converts a 4x4 board.
func TilesOf(b core.Board) (t Tiles) {
	for cell, tile := range b.All() {
		t[cell.Row*4+cell.Col] = tile
	}
	return t
}

// Census returns the sum of the tiles, and a set with bit n for the exponent n.
func (t *Tiles) Census() (sum, present uint64) {
	for _, tile := range t {
		sum += uint64(tile.Value())
		present |= 1 << tile
	}
	return sum, present
}

// Lap returns the number of 256s that a board with this sum has finished.
func Lap(sum uint64) uint64 { return (max(sum, LapSum/2) - LapSum/2) / LapSum }

// View is a board as the network sees it. For the rest of the lap it moves and
// merges just as the real one does.
type View struct {
	Board Board
	Sum   uint64 // of the real tiles
	kept  uint64 // the real exponents that the view's stand for, in order
}

// NewView closes up the values that play no part in this lap.
func NewView(t Tiles) View {
	const small = LapSum - 1
	sum, present := t.Census()
	lap := Lap(sum)
	v := View{Sum: sum, kept: small | present | (lap|(lap+1))<<Large}
	// Four bits hold sixteen values. With more, some that are not on the board
	// have to go, the large ones first; no board has sixteen and a move left.
	for bits.OnesCount64(v.kept) > topTile+1 {
		spare := v.kept &^ (present | small)
		if spare == 0 {
			break
		}
		v.kept &^= spare & -spare
	}
	for spare := v.kept &^ (present | 7); bits.OnesCount64(v.kept) > topTile+1 && spare != 0; {
		highest := uint64(1) << (bits.Len64(spare) - 1)
		v.kept, spare = v.kept&^highest, spare&^highest
	}
	for i, tile := range t {
		v.Board |= Board(min(topTile, bits.OnesCount64(v.kept&(1<<tile-1)))) << (4 * i)
	}
	return v
}

// Tiles returns the real board that the view's stands for.
func (v View) Tiles() (t Tiles) {
	var exponents [topTile + 1]core.Tile
	for i, kept := 0, v.kept; kept != 0 && i < len(exponents); i, kept = i+1, kept&(kept-1) {
		exponents[i] = core.Tile(bits.TrailingZeros64(kept))
	}
	for i := range t {
		t[i] = exponents[v.Board>>(4*i)&15]
	}
	return t
}

// Stages is the number of values of [Stage].
const Stages = 1 << 12

// Stage tells apart the sums of tiles that promise different futures: by the
// number of large tiles, the carries of the next laps, and the progress of this
// one. No move can change it, so its weight never favours one; it only spares the
// other weights from learning it.
func Stage(sum uint64) int {
	lap := Lap(sum)
	return min(bits.OnesCount64(lap), 8)<<8 | int(lap%16)<<4 | int(sum%LapSum/16)
}
