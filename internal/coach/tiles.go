package coach

import "twenty48/core"

// This file holds all that the coach assumes about the rules. The rest of the
// package learns what a move does from [core.Board.Slide], and only compares tiles
// by their rank.

// The ranks from which a tile is worth a remark.
const (
	smallTile  core.Tile = 2 // 4
	mediumTile core.Tile = 3 // 8
	largeTile  core.Tile = 4 // 16
	anchorTile core.Tile = 6 // 64, from which the largest tile needs a corner
)

// joins reports whether two tiles merge when they meet.
func joins(a, b core.Tile) bool { return a.Joins(b) }

// dwarfs reports whether a tile is so much larger than another that one merge
// cannot bring that one up to it.
func dwarfs(large, small core.Tile) bool { return large >= small+2 }

// arrival is a new tile that may come, with its chance.
type arrival struct {
	core.Spawn
	chance float64
}

// arrivals lists the new tiles that may come on a slid board. Their chances add up to 1.
func arrivals(slid core.Board, fourChance float64) []arrival {
	empty := cellsWith(slid, 0)
	all := make([]arrival, 0, 2*len(empty))
	for _, cell := range empty {
		for i, chance := range [...]float64{1 - fourChance, fourChance} {
			if chance > 0 {
				all = append(all, arrival{core.Spawn{Cell: cell, Tile: slid.Top().Merge().Tile(1 + i)}, chance / float64(len(empty))})
			}
		}
	}
	return all
}
