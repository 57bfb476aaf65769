package coach

import (
	"math"

	"twenty48/ai"
	"twenty48/core"
)

// A move is nearly as good as the best if it keeps within both of these.
const (
	affordableCost = 0.4
	affordableLoss = 0.02
)

// Hint is the move that the coach gives.
type Hint struct {
	Move core.Direction
	// Reason compares Move, its Better, with the other move that looks most natural.
	Reason Reason
}

// Suggest gives a hint on a board that has a legal move. Of the moves that are nearly
// as good as the best, it takes the one that keeps the player's structure.
func Suggest(board core.Board, deal core.Deal, advice ai.Advice) Hint {
	move := choose(board, deal, advice)
	return Hint{move, Explain(board, deal, advice, move)}
}

// Explain compares a good move with the one that a player would most likely think of
// instead. The code is [Even] unless the advice finds that one worse.
func Explain(board core.Board, deal core.Deal, advice ai.Advice, move core.Direction) Reason {
	other, found := rival(board, deal, advice, move)
	switch {
	case !found:
		return Reason{Code: Only, Worse: move, Better: move}
	case !isWorse(advice, other, move):
		return Reason{Code: Even, Worse: other, Better: move}
	}
	return whyWorse(board, deal, other, move)
}

// rival returns the legal move that a player would most likely think of in place of one:
// it keeps the corner if any does, and leaves the best board by the coach's ideas.
func rival(board core.Board, deal core.Deal, advice ai.Advice, move core.Direction) (other core.Direction, found bool) {
	const cornerBonus = 100
	best := math.Inf(-1)
	for _, d := range core.Directions() {
		if !advice.Legal[d] || d == move {
			continue
		}
		c := comparison{board, deal, slide(board, move), slide(board, d)}
		_, merit := c.weigh()
		if board.IsClassic() && cornered(board) && cornered(c.better.board) {
			merit += cornerBonus
		}
		if merit > best {
			other, best, found = d, merit, true
		}
	}
	return other, found
}

// choose returns the coach's move.
func choose(board core.Board, deal core.Deal, advice ai.Advice) core.Direction {
	chosen, best := advice.Best, -1.0
	for _, d := range core.Directions() {
		if !advice.Legal[d] || Cost(advice, d) > affordableCost || advice.Judge(d).Loss > affordableLoss {
			continue
		}
		if merit := order(board, deal, d) - Cost(advice, d); merit > best {
			chosen, best = d, merit
		}
	}
	return chosen
}

// order says how well a move keeps the player's structure, in the units of [Cost].
func order(board core.Board, deal core.Deal, d core.Direction) float64 {
	after := slide(board, d)
	corner, found := Corner(after.board)
	if !found || !board.IsClassic() {
		return 0
	}
	merit := 2.0
	if after.stays(corner) {
		merit++
	}
	return merit - forcedOut(after.board, deal)
}
