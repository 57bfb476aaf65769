package core

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Merges returns every merge rule, in the order of their values.
func Merges() []Merge { return valuesBelow[Merge](len(sequences())) }

// ParseMerge reads a merge rule's name, such as "fibonacci", in any letter case.
func ParseMerge(text string) (Merge, error) {
	merge, names, found := findNamed(Merges(), text)
	if !found {
		return 0, newProblem("{0} is not one of the merge rules: {1}", quote(text), names)
	}
	return merge, nil
}

// String returns the name that [ParseMerge] reads.
func (m Merge) String() string {
	if !m.exists() {
		return fmt.Sprintf("Merge(%d)", uint8(m))
	}
	return sequences()[m].name
}

// ParseTile reads the number of one of the rule's tiles. "0" is an empty cell.
func (m Merge) ParseTile(text string) (Tile, error) {
	text = strings.TrimSpace(text)
	value, err := strconv.ParseUint(text, 10, 64)
	largest := m.Tile(MaxTile.Rank()).Value()
	switch {
	case errors.Is(err, strconv.ErrRange) || value > uint64(largest):
		return 0, newProblem("{0} is above the largest tile, {1}", fmt.Sprintf("%.24s", text), largest)
	case err != nil:
		return 0, m.notATile(quote(text))
	case value == 0:
		return 0, nil
	}
	tile := m.AtLeast(int64(value))
	switch {
	case tile.Value() == int64(value):
		return tile, nil
	case m == Doubles:
		return 0, newProblem("{0} is not a tile: tiles are powers of two, from 2", value)
	}
	return 0, m.notATile(text)
}

func (m Merge) notATile(text string) error {
	if m == Doubles {
		return newProblem("{0} is not a tile: write 0, 2, 4, 8 and so on", text)
	}
	first := fmt.Sprintf("0, %v, %v, %v, %v, %v", m.Tile(1), m.Tile(2), m.Tile(3), m.Tile(4), m.Tile(5))
	return newProblem("{0} is not a tile: write {1} and so on", text, first)
}
