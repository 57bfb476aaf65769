// Package explain puts the coach's findings into the player's language, and shows them
// on boards.
package explain

import (
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/screens/words"
)

// Fault says what the worse move of a reason does. It does not give the better one away.
func Fault(w *words.Words, r coach.Reason) string {
	move, tile := w.Direction(r.Worse), r.Tile.String()
	switch {
	case r.Code == coach.Risk:
		return w.T("Going {0} has a {1} chance of leaving you stuck.", move, w.WholePercent(r.Chance))
	case r.Code == coach.Cornered && r.Moved:
		return w.T("Going {0} pulls the {1} out of its corner.", move, tile)
	case r.Code == coach.Cornered:
		return w.T("Going {0} leaves the {1} outside the corners.", move, tile)
	case r.Code == coach.Forced:
		return w.T("Going {0} risks a new tile that forces the {1} out of its corner.", move, tile)
	case r.Code == coach.Anchor:
		return w.T("Going {0} leaves the {1} away from {2}.", move, tile, edge(w, r.Edge))
	case r.Code == coach.Chain:
		return w.T("Going {0} leaves the {1} cut off from the {2}.", move, tile, r.Larger.String())
	case r.Code == coach.Merge && r.Moved:
		return w.T("Going {0} misses the merge that makes {1}.", move, tile)
	case r.Code == coach.Merge:
		return w.T("Going {0} keeps apart the tiles that make {1}.", move, tile)
	case r.Code == coach.Room && r.Moved:
		return w.T("Going {0} frees too few cells.", move)
	case r.Code == coach.Room:
		return w.T("Going {0} puts too few pairs side by side.", move)
	}
	return w.T("Going {0} does worse when the AI looks ahead.", move)
}

// Benefit says what the better move of a reason does that the worse one does not, and
// admits it if that goes against a lesson.
func Benefit(w *words.Words, r coach.Reason) string { return advantage(w, r) + exception(w, r) }

// Why says what the worse move does, and which one is better.
func Why(w *words.Words, r coach.Reason) string {
	return Fault(w, r) + " " + w.T("Going {0} is better.", w.Direction(r.Better)) + exception(w, r)
}

func advantage(w *words.Words, r coach.Reason) string {
	move, other, tile := w.Direction(r.Better), w.Direction(r.Worse), r.Tile.String()
	switch {
	case r.Code == coach.Only:
		return w.T("Going {0} is the only move.", move)
	case r.Code == coach.Even:
		return w.T("Going {0} and going {1} are about equally good.", move, other)
	case r.Code == coach.Risk && r.BetterChance > 0:
		return w.T("Going {0} is less likely to leave you stuck than going {1}.", move, other)
	case r.Code == coach.Risk:
		return w.T("Going {0} cannot leave you stuck, and going {1} can.", move, other)
	case r.Code == coach.Cornered:
		return w.T("Going {0} leaves the {2} in a corner, and going {1} does not.", move, other, tile)
	case r.Code == coach.Forced:
		return w.T("Going {0} keeps the corner safe whatever tile comes, and going {1} does not.", move, other)
	case r.Code == coach.Anchor:
		return w.T("Going {0} leaves the {2} nearer {3} than going {1}.", move, other, tile, edge(w, r.Edge))
	case r.Code == coach.Chain:
		return w.T("Going {0} leaves the {2} closer to the {3} than going {1}.", move, other, tile, r.Larger.String())
	case r.Code == coach.Merge && r.Moved:
		return w.T("Going {0} merges two tiles into {2}, and going {1} does not.", move, other, tile)
	case r.Code == coach.Merge:
		return w.T("Going {0} puts the tiles that make {2} side by side, and going {1} does not.", move, other, tile)
	case r.Code == coach.Room && r.Moved:
		return w.T("Going {0} frees more cells than going {1}.", move, other)
	case r.Code == coach.Room:
		return w.T("Going {0} puts more pairs side by side than going {1}.", move, other)
	}
	return w.T("Going {0} does better than going {1} when the AI looks ahead.", move, other)
}

// exception returns a sentence with a space before it, or nothing.
func exception(w *words.Words, r coach.Reason) string {
	switch tile := r.Exception.Tile.String(); r.Exception.Code {
	case coach.Cornered:
		return " " + w.T("Here it is worth taking the {0} out of its corner.", tile)
	case coach.Merge:
		return " " + w.T("Here it is worth passing up the merge into {0}.", tile)
	}
	return ""
}

func edge(w *words.Words, d core.Direction) string {
	return [...]string{core.Up: w.T("the top"), core.Down: w.T("the bottom"), core.Left: w.T("the left side"), core.Right: w.T("the right side")}[d]
}
