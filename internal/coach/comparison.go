package coach

import (
	"slices"

	"twenty48/core"
)

// comparison is two moves on one board. Each method looks for a fact that shows one idea
// to favour the better move, and reports whether there is one.
type comparison struct {
	board         core.Board
	deal          core.Deal
	worse, better outcome
}

// marking marks all tiles of some values after each move.
func (c comparison) marking(tiles ...core.Tile) (marks Marks) {
	for _, tile := range tiles {
		marks.Worse = append(marks.Worse, cellsWith(c.worse.board, tile)...)
		marks.Better = append(marks.Better, cellsWith(c.better.board, tile)...)
	}
	marks.Before = c.better.origins(marks.Better)
	return marks
}

// following marks some cells after the better move, and the same tiles on the other boards.
func (c comparison) following(cells []core.Cell) Marks {
	from := c.better.origins(cells)
	return Marks{from, c.worse.destinations(from), cells}
}

// common lists the tiles that both moves leave and that no new tile can equal, from the largest.
func (c comparison) common() []core.Tile {
	return slices.DeleteFunc(ranks(c.better.board), func(tile core.Tile) bool {
		return size(tile) == 0 || isDealt(tile, c.deal) || len(cellsWith(c.worse.board, tile)) == 0
	})
}

// isLarge reports whether the largest tile is worth a remark, and stays the largest.
func (c comparison) isLarge(top core.Tile) bool { return top >= largeTile && !isDealt(top, c.deal) }

// risk reports whether the moves differ in their chance of ending the game at once. That
// outweighs every other idea, so the code is [Other] if the better move is the riskier.
func (c comparison) risk() (reason Reason, differs bool) {
	const noticeable = 0.01
	chance, cells := chanceOf(core.Board.Stuck, c.worse.board, c.deal)
	betterChance, betterCells := chanceOf(core.Board.Stuck, c.better.board, c.deal)
	if chance > betterChance+noticeable {
		return Reason{Code: Risk, Chance: chance, BetterChance: betterChance, Marks: Marks{Worse: cells, Better: betterCells}}, true
	}
	return Reason{Code: Other}, betterChance > chance+noticeable
}

func (c comparison) corner() (Reason, bool) {
	top := c.better.board.Top()
	reason := Reason{Code: Cornered, Tile: top, Moved: cornered(c.board) && c.board.Top() == top, Marks: c.marking(top)}
	return reason, c.isLarge(top) && top == c.worse.board.Top() && cornered(c.better.board) && !cornered(c.worse.board)
}

func (c comparison) forced() (Reason, bool) {
	top := c.worse.board.Top()
	return Reason{Code: Forced, Tile: top, Marks: c.marking(top)},
		c.isLarge(top) && cornered(c.better.board) && forcedOut(c.worse.board, c.deal) > 0 && forcedOut(c.better.board, c.deal) == 0
}

func (c comparison) anchor() (Reason, bool) {
	edge, _ := homeEdge(c.better.board)
	nearest := func(board core.Board, tile core.Tile) int {
		least := core.MaxSide
		for _, cell := range cellsWith(board, tile) {
			least = min(least, edgeDistance(board.Size(), cell, edge))
		}
		return least
	}
	for _, tile := range c.common() {
		if nearest(c.better.board, tile) < nearest(c.worse.board, tile) {
			return Reason{Code: Anchor, Tile: tile, Edge: edge, Marks: c.marking(tile)}, true
		}
	}
	return Reason{}, false
}

func (c comparison) chain() (Reason, bool) {
	tiles := c.common()
	for i := 1; i < len(tiles); i++ {
		larger, tile := tiles[i-1], tiles[i]
		if distance(c.better.board, larger, tile) < distance(c.worse.board, larger, tile) {
			return Reason{Code: Chain, Tile: tile, Larger: larger, Marks: c.marking(tile, larger)}, true
		}
	}
	return Reason{}, false
}

func (c comparison) merge() (Reason, bool) {
	made, at := c.better.largestMerge()
	next, pair := largestPair(c.better.board)
	instead, _ := c.worse.largestMerge()
	worseNext, _ := largestPair(c.worse.board)
	if made > instead && made.Rank() >= largeTile.Rank() {
		return Reason{Code: Merge, Tile: made, Moved: true, Marks: c.following([]core.Cell{at})}, true
	}
	return Reason{Code: Merge, Tile: next, Marks: c.following(pair)}, next > max(instead, worseNext) && next.Rank() >= largeTile.Rank()
}

func (c comparison) room() (Reason, bool) {
	merged, betterMerged := c.worse.merged(), c.better.merged()
	if len(betterMerged) > len(merged) {
		return Reason{Code: Room, Moved: true, Marks: Marks{c.better.origins(betterMerged), merged, betterMerged}}, true
	}
	pairs, betterPairs := slices.Concat(pairsOn(c.worse.board)...), slices.Concat(pairsOn(c.better.board)...)
	return Reason{Code: Room, Marks: Marks{c.better.origins(betterPairs), pairs, betterPairs}}, len(betterPairs) > len(pairs)
}

// exception returns the rule of the lessons that the better move breaks and the worse one keeps.
func (c comparison) exception() Exception {
	made, _ := c.better.largestMerge()
	instead, _ := c.worse.largestMerge()
	top := c.board.Top()
	switch {
	case !c.board.IsClassic():
	case c.isLarge(top) && top == c.better.board.Top() && cornered(c.board) && cornered(c.worse.board) && !cornered(c.better.board):
		return Exception{Cornered, top}
	case instead > made && instead >= anchorTile:
		return Exception{Merge, instead}
	}
	return Exception{}
}
