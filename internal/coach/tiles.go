package coach

import (
	"cmp"
	"slices"

	"twenty48/core"
)

// This file holds all that the coach assumes about the rules. The rest of the
// package learns what a move does from [core.Board.Slide], and only compares tiles
// by their rank.

// The ranks from which a tile is worth a remark.
const (
	smallTile  core.Tile = 2 // 4, the largest that the classic game deals
	largeTile  core.Tile = 4 // 16
	anchorTile core.Tile = 6 // 64, from which the largest tile needs a corner
)

// arrival is a new tile that may come, with its chance.
type arrival struct {
	core.Spawn
	chance float64
}

// arrivals lists the new tiles that may come on a slid board, by rows. Their chances add up to 1.
func arrivals(slid core.Board, deal core.Deal) []arrival {
	var buffer [core.MaxSide * core.MaxSide]core.Cell
	all := make([]arrival, 0, deal.TopRank()*slid.EmptyCells())
	for i, chance := range deal.Chances {
		if chance == 0 {
			continue
		}
		tile := slid.Top().Merge().Tile(1 + i)
		cells := deal.Dealer.Cells(slid, tile, buffer[:0])
		for _, cell := range cells {
			all = append(all, arrival{core.Spawn{Cell: cell, Tile: tile}, chance / float64(len(cells))})
		}
	}
	slices.SortStableFunc(all, func(a, b arrival) int { return cmp.Or(a.Cell.Row-b.Cell.Row, a.Cell.Col-b.Cell.Col) })
	return all
}

// isDealt reports whether a new tile can be as large as this one. What is said of such a
// tile on a slid board may no longer hold once the new one has come.
func isDealt(tile core.Tile, deal core.Deal) bool { return tile.Rank() <= deal.TopRank() }

// BeyondLessons reports whether a player who has made a tile has no use for rules of thumb.
func BeyondLessons(top core.Tile) bool {
	const expertValue = 8192
	return top.Value() >= expertValue
}
