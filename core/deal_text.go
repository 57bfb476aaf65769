package core

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// Dealers returns every dealer, in the order of their values.
func Dealers() []Dealer { return valuesBelow[Dealer](len(dealers())) }

// ParseDealer reads a dealer's name, such as "hostile", in any letter case.
func ParseDealer(text string) (Dealer, error) {
	dealer, names, found := findNamed(Dealers(), text)
	if !found {
		return 0, newProblem("{0} is not one of the dealers: {1}", quote(text), names)
	}
	return dealer, nil
}

// String returns the name that [ParseDealer] reads.
func (d Dealer) String() string {
	if int(d) >= len(dealers()) {
		return fmt.Sprintf("Dealer(%d)", uint8(d))
	}
	return dealers()[d].name
}

// ParseNewTiles reads tiles with their chances, such as "2:0.8,4:0.15,8:0.05", for
// [Deal.Chances]. They may come in any order, and must add up to 1.
func (m Merge) ParseNewTiles(text string) (chances [NewTileRanks]float64, err error) {
	var listed [NewTileRanks]bool
	for item := range strings.SplitSeq(text, ",") {
		tileText, chanceText, _ := strings.Cut(item, ":")
		chance, err := strconv.ParseFloat(strings.TrimSpace(chanceText), 64)
		if err != nil {
			return chances, newProblem("{0} is not a tile with its chance: write a list such as {1}", quote(item), m.newTilesText([NewTileRanks]float64{0.8, 0.15, 0.05}))
		}
		tile, err := m.ParseTile(tileText)
		switch rank := tile.Rank(); {
		case err != nil:
			return chances, err
		case rank < 1 || rank > NewTileRanks:
			return chances, newProblem("a new tile is from {0} to {1}, not {2}", m.Tile(1), m.Tile(NewTileRanks), tile)
		case listed[rank-1]:
			return chances, newProblem("the new tile {0} is listed twice", tile)
		default:
			chances[rank-1], listed[rank-1] = chance, true
		}
	}
	return chances, cmp.Or(checkChance(chances[0]), Deal{Chances: chances}.check())
}

// newTilesText returns the list that [Merge.ParseNewTiles] reads.
func (m Merge) newTilesText(chances [NewTileRanks]float64) string {
	var items []string
	for i, chance := range chances {
		if chance != 0 {
			items = append(items, fmt.Sprintf("%v:%v", m.Tile(i+1), chance))
		}
	}
	return strings.Join(items, ",")
}
