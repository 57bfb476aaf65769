package coach

import (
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
	// Reason says what Move, its Better, does that another move does not.
	Reason Reason
	// Danger, unless its code is "", is about a move to avoid: its Worse.
	Danger Reason
}

// Suggest gives a hint on a board that has a legal move. Of the moves that are nearly
// as good as the best, it takes the one that keeps the player's structure.
func Suggest(board core.Board, fourChance float64, advice ai.Advice) Hint {
	hint := Hint{Move: choose(board, fourChance, advice)}
	hint.Reason = Reason{Code: Only, Worse: hint.Move, Better: hint.Move}
	for _, d := range core.Directions() {
		if advice.Legal[d] && d != hint.Move && (hint.Reason.Code == Only || hint.Reason.Code == Other) {
			hint.Reason = Compare(board, fourChance, d, hint.Move)
		}
	}
	return hint
}

func choose(board core.Board, fourChance float64, advice ai.Advice) core.Direction {
	chosen, most := advice.Best, -1.0
	for _, d := range core.Directions() {
		if !advice.Legal[d] || Cost(advice, d) > affordableCost || advice.Judge(d).Loss > affordableLoss {
			continue
		}
		if merit := order(board, fourChance, d) - Cost(advice, d); merit > most {
			chosen, most = d, merit
		}
	}
	return chosen
}

// order says how well a move keeps the player's structure, in the units of [Cost].
func order(board core.Board, fourChance float64, d core.Direction) float64 {
	after := slide(board, d)
	corner, found := Corner(after.board)
	if !found || !board.IsClassic() {
		return 0
	}
	merit := 2.0
	if after.stays(corner) {
		merit++
	}
	forced, _ := after.chanceOf(mustLeaveCorner, fourChance)
	return merit - forced
}
