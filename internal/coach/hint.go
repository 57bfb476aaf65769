package coach

import (
	"cmp"
	"slices"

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
	move := choose(board, fourChance, advice)
	var others []core.Direction // the best first
	for _, d := range core.Directions() {
		if advice.Legal[d] && d != move {
			others = append(others, d)
		}
	}
	if len(others) == 0 {
		return Hint{Move: move, Reason: Reason{Code: Only, Worse: move, Better: move}}
	}
	slices.SortStableFunc(others, func(a, b core.Direction) int { return cmp.Compare(advice.Outlook[b], advice.Outlook[a]) })
	worst := others[len(others)-1]
	hint := Hint{Move: move, Reason: Reason{Code: Other, Worse: worst, Better: move}}
	if max(Cost(advice, worst), Cost(advice, move)) < noticeableCost {
		hint.Reason.Code = Even
	}
	// What the move does and its nearest rival does not is what decides between them.
	for _, d := range others {
		if reason := Compare(board, fourChance, d, move); reason.Code != Other {
			hint.Reason = reason
			break
		}
	}
	if danger := Compare(board, fourChance, worst, move); isDangerous(danger, advice.Judge(worst).Grade) {
		hint.Danger = danger
	}
	return hint
}

// isDangerous reports whether a move deserves a warning: it is a mistake, or it is an
// inaccuracy that stakes the game or the corner.
func isDangerous(reason Reason, grade ai.Grade) bool {
	stakesMuch := reason.Code == Risk || reason.Code == Cornered || reason.Code == Forced
	return grade >= ai.Mistake || grade == ai.Inaccuracy && stakesMuch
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
