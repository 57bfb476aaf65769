package core

import (
	"errors"
	"fmt"
	"math/bits"
	"strconv"
	"strings"
)

// Tile is the exponent of a tile's value: 1 is the tile 2, and 11 is 2048.
// 0 is an empty cell.
type Tile uint8

// MaxTile is the largest tile that a board may be set up with: 2^40. Play can
// merge beyond it, but no tile or score then passes 2^53, so all of them are
// exact in JSON and JavaScript.
const MaxTile Tile = 40

// ParseTile reads a tile's value, such as "2048". "0" is an empty cell.
func ParseTile(text string) (Tile, error) {
	text = strings.TrimSpace(text)
	value, err := strconv.ParseUint(text, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrRange) || value > uint64(MaxTile.Value()):
		return 0, newProblem("{0} is above the largest tile, {1}", fmt.Sprintf("%.24s", text), MaxTile.Value())
	case err != nil:
		return 0, newProblem("{0} is not a tile: write 0, 2, 4, 8 and so on", quote(text))
	case value == 0:
		return 0, nil
	case value == 1 || bits.OnesCount64(value) != 1:
		return 0, newProblem("{0} is not a tile: tiles are powers of two, from 2", value)
	}
	return Tile(bits.TrailingZeros64(value)), nil
}

// Value returns the number on the tile, or 0 for an empty cell.
func (t Tile) Value() int64 { return 1 << t &^ 1 }

// String returns the tile's value in decimal.
func (t Tile) String() string { return strconv.FormatInt(t.Value(), 10) }
