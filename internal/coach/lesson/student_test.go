//go:build !js

package lesson

import (
	"math/rand/v2"
	"slices"

	"twenty48/core"
	"twenty48/internal/coach/scripted"
	"twenty48/internal/session"
)

// student returns a weak player, which follows some rules and chooses by chance among
// the moves that they leave.
func student(rules ...Rule) scripted.Player {
	return func(board core.Board, _ core.Deal, random *rand.Rand) core.Direction {
		moves := advised(board, rules)
		return moves[random.IntN(len(moves))]
	}
}

// rulesByWeight returns every rule. Where two disagree, the earlier one decides.
func rulesByWeight() []Rule {
	return []Rule{WayOut, Corner, Anchor, Large, Chain, Trouble, Join, Pairs}
}

// advised returns the legal moves that follow some rules best.
func advised(board core.Board, rules []Rule) []core.Direction {
	moves := scripted.Legal(board)
	for _, rule := range rulesByWeight() {
		if len(moves) > 1 && slices.Contains(rules, rule) {
			moves = rule.best(board, moves)
		}
	}
	return moves
}

// best returns those of some legal moves that follow the rule best.
func (r Rule) best(board core.Board, moves []core.Direction) (best []core.Direction) {
	highest := int64(-1)
	for _, d := range moves {
		switch rating := r.rate(board, d); {
		case rating > highest:
			highest, best = rating, append(best[:0], d)
		case rating == highest:
			best = append(best, d)
		}
	}
	return best
}

// rate says how well a legal move follows the rule. Only the order of the ratings
// on one board has a meaning.
func (r Rule) rate(before core.Board, d core.Direction) int64 {
	const crowded = 4 // empty cells, at most
	const large = 5   // the tile 32
	after, _ := before.Slide(d, nil)
	switch r {
	case Join:
		return int64(after.EmptyCells())
	case Corner:
		return 2*oneIf(topInCorner(after)) + oneIf(d != core.Up)
	case Anchor:
		return sum(bottomRow(after))
	case Chain:
		return sum(chain(after))
	case WayOut:
		return oneIf(d != core.Up && !mayForceUp(after))
	case Trouble:
		if before.EmptyCells() <= crowded {
			return roomAfterNextMove(after)
		}
	case Pairs:
		return roomAfterNextMove(after)
	case Large:
		made := max(merged(before, d), merged(after, core.Down), merged(after, core.Left), merged(after, core.Right))
		return oneIf(made >= large) * made.Value()
	}
	return 0
}

// merged returns the largest tile that a move makes while it leaves the corner alone, or 0.
func merged(board core.Board, d core.Direction) core.Tile {
	steps := make([]core.Step, 0, 16)
	if after, _ := board.Slide(d, &steps); topInCorner(board) && !topInCorner(after) {
		return 0
	}
	return session.Change{Steps: steps}.LargestMerge()
}

func oneIf(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

func sum(tiles []core.Tile) (total int64) {
	for _, tile := range tiles {
		total += tile.Value()
	}
	return total
}

// roomAfterNextMove returns the most empty cells that a move other than up can leave.
func roomAfterNextMove(board core.Board) (most int64) {
	for _, d := range []core.Direction{core.Down, core.Left, core.Right} {
		after, _ := board.Slide(d, nil)
		most = max(most, int64(after.EmptyCells()))
	}
	return most
}

// chain returns the tiles from the corner along the bottom row, and back along the
// row above it, for as long as none is larger than the one before.
func chain(board core.Board) []core.Tile {
	back := row(board, corner(board).Row-1)
	slices.Reverse(back)
	path := append(bottomRow(board), back...)
	length := 1
	for length < len(path) && path[length] <= path[length-1] {
		length++
	}
	return path[:length]
}

func bottomRow(board core.Board) []core.Tile { return row(board, corner(board).Row) }

// row returns a row's tiles, from the left.
func row(board core.Board, number int) []core.Tile {
	tiles := make([]core.Tile, board.Size().Cols)
	for col := range tiles {
		tiles[col] = board.At(core.Cell{Row: number, Col: col})
	}
	return tiles
}
