package explain

import (
	"twenty48/internal/coach"
	"twenty48/internal/screens/words"
)

// Name names a kind of slip in a few words.
func Name(w *words.Words, code coach.Code) string {
	switch code {
	case coach.Risk:
		return w.T("The game was put at risk")
	case coach.Cornered:
		return w.T("The corner was given up")
	case coach.Forced:
		return w.T("A forced move was risked")
	case coach.Stray:
		return w.T("A corner was within reach")
	case coach.Anchor:
		return w.T("The big tiles could shift")
	case coach.Chain:
		return w.T("The chain was broken")
	case coach.Merge:
		return w.T("A merge was missed")
	case coach.Pair:
		return w.T("A pair was left apart")
	case coach.Path, coach.Stall:
		return w.T("The next merge was not prepared")
	case coach.Trap, coach.Wedge:
		return w.T("A small tile was trapped")
	case coach.Middle:
		return w.T("A big tile was in the way")
	case coach.Room, coach.Cramped:
		return w.T("Too little room")
	}
	return w.T("A stronger move was there")
}

// Habit says what to do in order to avoid a kind of slip; see [coach.Code.Habit].
func Habit(w *words.Words, code coach.Code) string {
	switch code.Habit() {
	case coach.Risk:
		return w.T("When the board is nearly full, make sure that a merge is left whatever tile comes.")
	case coach.Cornered:
		return w.T("Keep your largest tile in one corner, and do not swipe it out while another move will do.")
	case coach.Forced:
		return w.T("Before you swipe, check that you will still have a move that leaves your corner alone.")
	case coach.Anchor:
		return w.T("Keep the row or column of your largest tile full. A full line cannot shift.")
	case coach.Chain:
		return w.T("Keep your big tiles side by side in order of size, so that one merge leads to the next.")
	case coach.Merge:
		return w.T("Before you swipe, look for the largest merge on the board. It may be gone next move.")
	case coach.Pair:
		return w.T("Look one move ahead: choose the swipe that lines up two tiles for the next merge.")
	case coach.Trap:
		return w.T("Keep small tiles together, away from the big ones. Among big tiles they cannot merge.")
	case coach.Middle:
		return w.T("Keep big tiles along the edges, and leave the middle to the small ones.")
	}
	return w.T("When the board gets crowded, choose the swipe that frees the most cells.")
}

// Warning tells the player to avoid the worse move of a reason, in few words.
func Warning(w *words.Words, r coach.Reason) string {
	move := w.Direction(r.Worse)
	switch r.Code {
	case coach.Risk:
		return w.T("Avoid {0}: it can end the game.", move)
	case coach.Cornered, coach.Forced:
		return w.T("Avoid {0}: it risks your corner.", move)
	}
	return w.T("Avoid {0}.", move)
}
