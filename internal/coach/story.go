package coach

import "twenty48/core"

// Story is what a whole review comes to.
type Story struct {
	TurningPoints []TurningPoint

	// Top is the largest tile that the player made, or 0, and TopAt the move that
	// first made it, counted from 0.
	Top   core.Tile
	TopAt int
	// InCorner is the share of the moves with a large tile on the board, after which the
	// largest was in a corner. It is 0 if there were few such moves.
	InCorner float64
	// Choices is the number of graded moves. In Sound of them the player's move was the
	// coach's, the best, or as good.
	Choices, Sound int

	// Habit is the kind of slip that cost most, or "" if none did. Times is how often it came.
	Habit Code
	Times int
	// LacksCorner says that the habit is the corner because InCorner is low.
	LacksCorner bool
}

// Story sums up the review.
func (r *Review) Story() Story {
	const leastMoves, seldom = 20, 0.6
	s := Story{TurningPoints: r.TurningPoints()}
	var large, inCorner int
	top := r.Board(0).Top()
	for move, j := range r.Moves {
		after := r.Board(move + 1)
		if after.Top() > top {
			top, s.Top, s.TopAt = after.Top(), after.Top(), move
		}
		if top >= anchorTile && after.IsClassic() {
			large++
			if cornered(after) {
				inCorner++
			}
		}
		if j.Graded {
			s.Choices++
			if j.Cost < nearTie || j.Better == j.Played {
				s.Sound++
			}
		}
	}
	if large >= leastMoves {
		s.InCorner = float64(inCorner) / float64(large)
	}
	habit, counts := r.costliestHabit()
	s.LacksCorner = large >= leastMoves && s.InCorner < seldom && counts[Cornered] > 0
	if s.LacksCorner {
		habit = Cornered // the other habits build on that one
	}
	s.Habit, s.Times = habit, counts[habit]
	return s
}

// costliestHabit also returns the number of slips for each habit.
func (r *Review) costliestHabit() (habit Code, counts map[Code]int) {
	weights, counts := map[Code]float64{}, map[Code]int{}
	for move, j := range r.Moves {
		code := j.Reason.Code.Habit()
		if code == "" || code == Other {
			continue
		}
		weights[code] += r.weight(move)
		counts[code]++
		if weights[code] > max(weights[habit], leastWeight) {
			habit = code
		}
	}
	return habit, counts
}
