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
	return reason, found && reason.Tile >= largeTile && c.better.board.Top() == reason.Tile && c.worse.board.Top() == reason.Tile &&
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

func (c comparison) chain() (Reason, bool) {
	const links = 4 // further down, the order of the tiles changes with every move
	tiles := ranks(c.worse.board)
	for i := 1; i < min(len(tiles), links+1) && tiles[i] >= mediumTile; i++ {
		larger, tile := tiles[i-1], tiles[i]
		if link := sideBySide(c.better.board, larger, tile); link != nil && sideBySide(c.worse.board, larger, tile) == nil {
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
	made, pair := c.better.nextMerge()
	now, _ := c.worse.largestMerge()
	next, _ := c.worse.nextMerge()
	marks := c.following(c.better.origins(pair))
	// Both tiles must be there after either move, or they would not be "left apart".
	bothThere := len(marks.Before) == 2 && len(marks.Worse) == 2 && len(c.worse.origins(marks.Worse)) == 2
	return Reason{Code: Pair, Tile: made, Marks: marks}, bothThere && made > max(now, next)
}

func (c comparison) trapped() (Reason, bool) {
	cells, betterCells := Trapped(c.worse.board), Trapped(c.better.board)
	if len(cells) <= len(betterCells) {
		return Reason{}, false
	}
	// Speak of a tile that the better move leaves free.
	for _, cell := range cells {
		marks := c.following(c.worse.origins([]core.Cell{cell}))
		if !slices.ContainsFunc(marks.Better, func(to core.Cell) bool { return slices.Contains(betterCells, to) }) {
			return Reason{Code: Trap, Tile: c.worse.board.At(cell), Count: len(betterCells), Marks: marks}, true
		}
	}
	return Reason{}, false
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
