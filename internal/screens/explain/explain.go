// Package explain puts the coach's findings into the player's language, and shows them
// on boards.
package explain

import (
	"twenty48/internal/coach"
	"twenty48/internal/screens/words"
)

// Fault says what the worse move of a reason does.
func Fault(w *words.Words, r coach.Reason) string {
	move, tile := w.Direction(r.Worse), r.Tile.String()
	switch r.Code {
	case coach.Risk:
		return w.T("Going {0} has a {1} chance of ending the game.", move, w.WholePercent(r.Chance))
	case coach.Cornered:
		return w.T("Going {0} pulls the {1} out of its corner.", move, tile)
	case coach.Forced:
		return w.T("After going {0}, the new tile can force the {1} out of its corner.", move, tile)
	case coach.Stray:
		return w.T("Going {0} leaves the {1} outside the corners.", move, tile)
	case coach.Anchor:
		if r.Column {
			return w.T("Going {0} leaves a gap in the column of the {1}, so it can shift.", move, tile)
		}
		return w.T("Going {0} leaves a gap in the row of the {1}, so it can shift.", move, tile)
	case coach.Chain:
		return w.T("Going {0} leaves the {1} cut off from the {2}.", move, tile, r.Larger.String())
	case coach.Merge:
		return w.T("Going {0} misses the merge that makes {1}.", move, tile)
	case coach.Pair:
		return w.T("Going {0} keeps apart the tiles that make {1}.", move, tile)
	case coach.Trap:
		return w.T("Going {0} leaves the {1} trapped among larger tiles.", move, tile)
	case coach.Middle:
		return w.T("Going {0} leaves the {1} in the middle, in the way.", move, tile)
	case coach.Wedge:
		return w.T("Going {0} wedges the {1} between larger tiles.", move, tile)
	case coach.Path:
		return w.T("Going {0} puts the next {1} further off.", move, tile)
	case coach.Cramped:
		return w.T("Going {0} leaves less room after the next move.", move)
	case coach.Stall:
		return w.T("After going {0}, the chance of a merge next move is {1}.", move, w.WholePercent(r.Chance))
	case coach.Room:
		return w.N("Going {1} leaves only {0} empty cell.|Going {1} leaves only {0} empty cells.", len(r.Marks.Worse), move)
	}
	return w.T("Going {0} does worse when the AI looks ahead.", move)
}

// Benefit says what the better move of a reason does.
func Benefit(w *words.Words, r coach.Reason) string {
	move, tile := w.Direction(r.Better), r.Tile.String()
	switch r.Code {
	case coach.Risk:
		if r.BetterChance > 0 {
			return w.T("Going {0} cuts the chance of losing at once to {1}.", move, w.WholePercent(r.BetterChance))
		}
		return w.T("Going {0} leaves a move, whatever tile comes.", move)
	case coach.Cornered:
		return w.T("Going {0} keeps the {1} in its corner.", move, tile)
	case coach.Forced:
		return w.T("Going {0} keeps the corner safe, whatever tile comes.", move)
	case coach.Stray:
		return w.T("Going {0} brings the {1} into a corner.", move, tile)
	case coach.Anchor:
		if r.Column {
			return w.T("Going {0} leaves the column of the {1} full, so it cannot shift.", move, tile)
		}
		return w.T("Going {0} leaves the row of the {1} full, so it cannot shift.", move, tile)
	case coach.Chain:
		return w.T("Going {0} leaves the {1} next to the {2}.", move, tile, r.Larger.String())
	case coach.Merge:
		return w.T("Going {0} merges two tiles into {1}.", move, tile)
	case coach.Pair:
		return w.T("Going {0} lines up the tiles that make {1}.", move, tile)
	case coach.Trap:
		return w.T("Going {0} leaves the {1} a way out.", move, tile)
	case coach.Middle:
		return w.T("Going {0} leaves the {1} on an edge.", move, tile)
	case coach.Room:
		return w.N("Going {1} frees {0} more cell.|Going {1} frees {0} more cells.", r.Count, move)
	case coach.Wedge:
		return w.T("Going {0} keeps the {1} from being wedged in.", move, tile)
	case coach.Path:
		return w.T("Going {0} opens a way to the next {1}.", move, tile)
	case coach.Cramped:
		return w.T("Going {0} sets up a merge that makes room.", move)
	case coach.Stall:
		return w.T("After going {0}, the chance of a merge next move is {1}.", move, w.WholePercent(r.BetterChance))
	case coach.Even:
		return w.T("Any move will do here.")
	case coach.Only:
		return w.T("Going {0} is the only move.", move)
	}
	return w.T("Going {0} does well when the AI looks ahead.", move)
}

// Why says both: what the worse move does, and what the better one does.
func Why(w *words.Words, r coach.Reason) string { return Fault(w, r) + " " + Benefit(w, r) }
