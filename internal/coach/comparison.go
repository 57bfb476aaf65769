package coach

import (
	"slices"

	"twenty48/core"
)

// comparison is two moves on one board. Each method looks for one reason why the
// worse is worse, and reports whether it holds.
type comparison struct {
	board         core.Board
	fourChance    float64
	worse, better outcome
}

// following marks some tiles of the board, and where each move takes them.
func (c comparison) following(cells []core.Cell) Marks {
	return Marks{cells, c.worse.destinations(cells), c.better.destinations(cells)}
}

func (c comparison) risk() (Reason, bool) {
	const noticeable = 0.01
	chance, cells := c.worse.chanceOf(core.Board.Stuck, c.fourChance)
	betterChance, betterCells := c.better.chanceOf(core.Board.Stuck, c.fourChance)
	reason := Reason{Code: Risk, Chance: chance, BetterChance: betterChance, Marks: Marks{Worse: cells, Better: betterCells}}
	return reason, chance > betterChance+noticeable
}

func (c comparison) corner() (Reason, bool) {
	corner, found := Corner(c.board)
	reason := Reason{Code: Cornered, Tile: c.board.Top(), Marks: c.following([]core.Cell{corner})}
	return reason, found && reason.Tile >= largeTile &&
		!c.worse.stays(corner) && !cornered(c.worse.board) && c.better.stays(corner) && cornered(c.better.board)
}

func (c comparison) forced() (Reason, bool) {
	corner, found := Corner(c.worse.board)
	betterCorner, betterFound := Corner(c.better.board)
	if !found || !betterFound || c.board.Top() < largeTile {
		return Reason{}, false
	}
	chance, cells := c.worse.chanceOf(mustLeaveCorner, c.fourChance)
	betterChance, _ := c.better.chanceOf(mustLeaveCorner, c.fourChance)
	marks := Marks{c.worse.origins([]core.Cell{corner}), append(cells, corner), []core.Cell{betterCorner}}
	return Reason{Code: Forced, Tile: c.worse.board.Top(), Chance: chance, Marks: marks}, chance > 0 && betterChance == 0
}

func (c comparison) stray() (Reason, bool) {
	corner, found := Corner(c.better.board)
	reason := Reason{Code: Stray, Tile: c.board.Top(), Marks: c.following(c.better.origins([]core.Cell{corner}))}
	return reason, found && reason.Tile >= largeTile && len(reason.Marks.Before) == 1 && c.worse.board.Top() == reason.Tile &&
		!cornered(c.board) && !cornered(c.worse.board)
}

func (c comparison) anchor() (Reason, bool) {
	corner, found := Corner(c.board)
	top := c.board.Top()
	if !found || top < largeTile || c.worse.board.At(corner) != top || c.better.board.At(corner) != top {
		return Reason{}, false
	}
	line := AnchorLine(c.board, corner)
	reason := Reason{Code: Anchor, Tile: top, Column: line[1].Col == corner.Col, Marks: Marks{line, line, line}}
	// A gap that a merge in the line has opened is no fault.
	for _, step := range c.worse.steps {
		if step.Merged && slices.Contains(line, step.To) {
			return Reason{}, false
		}
	}
	return reason, !isFull(c.worse.board, line) && Locked(c.better.board, line)
}

func (c comparison) chain() (Reason, bool) { return c.brokenLink(largeTile, c.worse.board.Top()) }

func (c comparison) endOfChain() (Reason, bool) { return c.brokenLink(smallTile, largeTile-1) }

// brokenLink looks for the largest tile in a range that only the better move leaves next
// to the next larger one.
func (c comparison) brokenLink(least, most core.Tile) (Reason, bool) {
	tiles := ranks(c.worse.board)
	for i := 1; i < len(tiles) && tiles[i] >= least; i++ {
		larger, tile := tiles[i-1], tiles[i]
		if link := sideBySide(c.better.board, larger, tile); tile <= most && link != nil && sideBySide(c.worse.board, larger, tile) == nil {
			apart := append(cellsWith(c.worse.board, larger), cellsWith(c.worse.board, tile)...)
			return Reason{Code: Chain, Tile: tile, Larger: larger, Marks: Marks{c.better.origins(link), apart, link}}, true
		}
	}
	return Reason{}, false
}

func (c comparison) merge() (Reason, bool) {
	made, at := c.better.largestMerge()
	instead, _ := c.worse.largestMerge()
	return Reason{Code: Merge, Tile: made, Marks: c.following(c.better.origins([]core.Cell{at}))}, made > instead && made.Rank() >= mediumTile.Rank()
}

func (c comparison) pair() (Reason, bool) {
	made, pair := c.better.mergeWithin(1)
	now, _ := c.worse.largestMerge()
	next, _ := c.worse.mergeWithin(1)
	marks := c.following(c.better.origins(pair))
	// Both tiles must be there after either move, or they would not be "left apart".
	bothThere := len(marks.Worse) == 2 && joins(c.worse.board.At(marks.Worse[0]), c.worse.board.At(marks.Worse[1])) &&
		c.worse.board.At(marks.Worse[0]) == c.better.board.At(pair[0])
	return Reason{Code: Pair, Tile: made, Marks: marks}, bothThere && made > max(now, next)
}

func (c comparison) trapped() (Reason, bool) {
	cell, marks, found := c.onlyAfterWorse(Trapped)
	return Reason{Code: Trap, Tile: c.worse.board.At(cell), Marks: marks}, found
}

func (c comparison) middle() (Reason, bool) {
	tile, at := largestInside(c.worse.board)
	betterTile, _ := largestInside(c.better.board)
	return Reason{Code: Middle, Tile: tile, Marks: c.following(c.worse.origins([]core.Cell{at}))}, tile >= largeTile && tile > betterTile
}

func (c comparison) room() (Reason, bool) {
	empty, betterEmpty := cellsWith(c.worse.board, 0), cellsWith(c.better.board, 0)
	reason := Reason{Code: Room, Count: len(betterEmpty) - len(empty), Marks: Marks{Worse: empty, Better: betterEmpty}}
	return reason, reason.Count > 0 && len(empty) <= c.board.Size().Cells()/2
}

func (c comparison) wedged() (Reason, bool) {
	cell, marks, found := c.onlyAfterWorse(wedged)
	return Reason{Code: Wedge, Tile: c.worse.board.At(cell), Marks: marks}, found
}

func (c comparison) cramped() (Reason, bool) {
	room, _ := c.worse.roomAfterNext()
	betterRoom, pairs := c.better.roomAfterNext()
	reason := Reason{Code: Cramped, Count: betterRoom - room, Marks: Marks{Better: pairs}}
	return reason, reason.Count > 0 && len(pairs) > 0
}

func (c comparison) path() (Reason, bool) {
	const moves = 3
	made, from := c.better.mergeWithin(moves)
	now, _ := c.worse.largestMerge()
	later, _ := c.worse.mergeWithin(moves)
	reason := Reason{Code: Path, Tile: made, Marks: c.following(c.better.origins(from))}
	return reason, made.Rank() >= mediumTile.Rank() && made > max(now, later)
}

func (c comparison) stall() (Reason, bool) {
	const noticeable = 0.15
	chance, cells := c.worse.chanceOf(canMerge, c.fourChance)
	betterChance, betterCells := c.better.chanceOf(canMerge, c.fourChance)
	reason := Reason{Code: Stall, Chance: chance, BetterChance: betterChance, Marks: Marks{Worse: cells, Better: betterCells}}
	return reason, betterChance > chance+noticeable
}

// onlyAfterWorse looks for a tile that is in some trouble after the worse move, and not
// after the better one, which must also leave fewer tiles in that trouble. It returns
// the tile's cell after the worse move.
func (c comparison) onlyAfterWorse(inTrouble func(core.Board) []core.Cell) (at core.Cell, marks Marks, found bool) {
	cells, betterCells := inTrouble(c.worse.board), inTrouble(c.better.board)
	for _, cell := range cells {
		marks := c.following(c.worse.origins([]core.Cell{cell}))
		if len(cells) > len(betterCells) && !slices.ContainsFunc(marks.Better, func(to core.Cell) bool { return slices.Contains(betterCells, to) }) {
			return cell, marks, true
		}
	}
	return core.Cell{}, Marks{}, false
}
