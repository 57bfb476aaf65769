package coach

import (
	"cmp"
	"slices"

	"twenty48/ai"
)

const (
	mostTurningPoints = 3
	// An episode ends after so many moves without a slip, or at its longest.
	episodeGap     = 12
	longestEpisode = 30
	// cornerWeight is added to the cost of a move that loses the corner for cornerMoves
	// or more. The AI plays on well without a corner, but people do not.
	cornerWeight = 1
	cornerMoves  = 5
	// leastWeight is what an episode must weigh to be told of.
	leastWeight = 0.3
)

// TurningPoint is an episode in which the position slid. Moves count from 0.
type TurningPoint struct {
	// From is the move that began it, and To the last that belongs to it.
	From, To int
	Reason   Reason // why the first move was bad
	Slips    int    // the bad moves in it
	// ForcedOut says that the first move let the new tile force the largest one out
	// of its corner, and that this happened.
	ForcedOut bool
	// OutOfCorner is the number of moves for which the first move cost the corner, if it did.
	OutOfCorner int
	// Ended says that the game was lost within a few moves of it.
	Ended bool

	weight float64
}

// TurningPoints returns the few episodes that cost most and the one that lost the game,
// the worst first.
func (r *Review) TurningPoints() []TurningPoint {
	var points []TurningPoint
	for _, slips := range r.episodes() {
		if point, found := r.turningPoint(slips); found {
			points = append(points, point)
		}
	}
	if last := len(points) - 1; last >= 0 && r.Len()-points[last].To <= episodeGap {
		points[last].Ended = r.Board(r.Len()).Stuck()
	}
	points = slices.DeleteFunc(points, func(p TurningPoint) bool { return p.weight < leastWeight })
	slices.SortStableFunc(points, func(a, b TurningPoint) int { return cmp.Compare(b.weight, a.weight) })
	// A player who has lost wants to know why, so that episode is never left out.
	if last := slices.IndexFunc(points, func(p TurningPoint) bool { return p.Ended }); last >= mostTurningPoints {
		points[mostTurningPoints-1] = points[last]
	}
	return points[:min(len(points), mostTurningPoints)]
}

// episodes groups the slips, by move, into runs. It works from the end, so that a run
// that is too long is cut near its start, and not just before the game was lost.
func (r *Review) episodes() (runs [][]int) {
	for move := range slices.Backward(r.Moves) {
		switch {
		case !r.isSlip(move):
		case len(runs) > 0 && runs[0][0]-move <= episodeGap && slices.Max(runs[0])-move < longestEpisode:
			runs[0] = slices.Insert(runs[0], 0, move)
		default:
			runs = slices.Insert(runs, 0, []int{move})
		}
	}
	return runs
}

// isSlip reports whether a move set the game back. A board that is half empty
// forgives an inaccuracy.
func (r *Review) isSlip(move int) bool {
	switch grade := r.Moves[move].Grade; {
	case grade >= ai.Mistake || r.outOfCorner(move) > 0:
		return true
	case grade == ai.Inaccuracy:
		board := r.Board(move)
		return 2*len(cellsWith(board, 0)) < board.Size().Cells()
	}
	return false
}

// turningPoint begins an episode at its first slip that is not small beside the others.
// A slip that is no mistake must also have a reason that a player can learn from.
func (r *Review) turningPoint(slips []int) (point TurningPoint, found bool) {
	const share, enough = 0.3, 0.3 // of the heaviest slip; and a weight that is never small
	var heaviest float64
	for _, move := range slips {
		heaviest, point.weight = max(heaviest, r.weight(move)), point.weight+r.weight(move)
	}
	first := slices.IndexFunc(slips, func(move int) bool {
		j := r.Moves[move]
		return r.weight(move) >= min(share*heaviest, enough) && (j.Reason.Code != Other || j.Grade >= ai.Mistake)
	})
	if first < 0 {
		return TurningPoint{}, false
	}
	point.From, point.To, point.Slips = slips[first], slices.Max(slips), len(slips)-first
	point.Reason, point.OutOfCorner = r.Moves[point.From].Reason, r.outOfCorner(point.From)
	if point.Reason.Code == Forced && r.forcedOutAfter(point.From) {
		point.To, point.ForcedOut = max(point.To, point.From+1), true
	}
	return point, true
}

// weight is a move's cost, within a limit, and more if it lost the corner.
func (r *Review) weight(move int) float64 {
	const mostCost = 1
	weight := min(r.Moves[move].Cost, mostCost)
	if r.outOfCorner(move) > 0 {
		weight += cornerWeight
	}
	return weight
}

// outOfCorner returns for how many moves a large tile was out of the corners, after a move
// took it out or let the new tile force it out. It is 0 if the tile was soon back.
func (r *Review) outOfCorner(move int) int {
	reason, gone := r.Moves[move].Reason, move+1
	switch {
	case reason.Tile < anchorTile:
		return 0
	case reason.Code == Forced && r.forcedOutAfter(move):
		gone++
	case reason.Code != Cornered:
		return 0
	}
	back := gone
	for back <= r.Len() && !cornered(r.Board(back)) {
		back++
	}
	if back-gone < cornerMoves && back <= r.Len() {
		return 0
	}
	return back - gone
}

// forcedOutAfter reports whether the next move had to take the largest tile out of its corner.
func (r *Review) forcedOutAfter(move int) bool {
	return move+1 < r.Len() && mustLeaveCorner(r.Board(move+1))
}

// Standing returns how well the game stood after each move so far, from 0 to 1 for its
// best. The scale is in log-odds, which show a slide long before the outlook does.
func (r *Review) Standing() []float64 {
	const span = 4 // in log-odds: a position so far below the best is at the bottom
	values := make([]float64, len(r.Moves))
	top := logOdds(0) + span
	for i, j := range r.Moves {
		values[i] = logOdds(j.Outlook)
		top = max(top, values[i])
	}
	for i, value := range values {
		values[i] = max(0, 1-(top-value)/span)
	}
	return values
}
