package coach

import (
	"slices"
	"sort"

	"twenty48/core"
)

// Story is what a whole review comes to.
type Story struct {
	TurningPoints []TurningPoint // the worst first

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
}

// Story sums up the review. If the game has a slip against the idea of a habit, a turning
// point shows one.
func (r *Review) Story(habit Code) Story {
	const minMoves = 20
	s := Story{TurningPoints: r.showing(habit, r.TurningPoints())}
	var large, inCorner int
	top := r.Board(0).Top()
	for move, j := range r.Moves {
		after := r.game.AfterMove(move + 1).Board
		if after.Top() > top {
			top = after.Top()
			if slid, _ := r.Board(move).Slide(j.Played, nil); slid.Top() == top { // it was made, not dealt
				s.Top, s.TopAt = top, move
			}
		}
		if top >= anchorTile && after.IsClassic() {
			large++
			if cornered(after) {
				inCorner++
			}
		}
		if j.Graded {
			s.Choices++
			if j.Cost <= tieGap || j.Better == j.Played {
				s.Sound++
			}
		}
	}
	if large >= minMoves {
		s.InCorner = float64(inCorner) / float64(large)
	}
	return s
}

// showing adds the costliest slip against an idea to some turning points, unless one is such a slip.
func (r *Review) showing(idea Code, points []TurningPoint) []TurningPoint {
	move, found := r.costliestSlip(idea)
	if idea == "" || !found || slices.ContainsFunc(points, func(p TurningPoint) bool { return p.Reason.Code == idea }) {
		return points
	}
	points = append(points, r.turningPoint(move))
	sort.SliceStable(points, func(i, j int) bool { return r.Moves[points[i].Move].Loss > r.Moves[points[j].Move].Loss })
	return points
}
