package core

import "slices"

// CanUse reports whether a use of a power is left, and there is something to use it on.
func (g *Game) CanUse(p Power) bool {
	switch {
	case p > Remove || g.state.Powers[p] == 0 || g.atLimit():
		return false
	case p == Undo:
		return g.state.Moves > 0 || slices.ContainsFunc(g.record.UsesAt(0), func(use Use) bool { return use.Power != Undo })
	}
	return g.state.Board.hasDifferentTiles()
}

// Use uses a power in the current position, whatever use.At says. It adds no tile, no
// points and no move. On an error nothing has changed.
//
// It is no assistance, unless [Game.Seek] has undone moves, which it then drops as
// another move would.
func (g *Game) Use(use Use) error {
	use.At = g.state.Moves
	after, err := g.stateAfter(use)
	switch {
	case err != nil:
		return err
	case g.TimeIsUp():
		return errEnded
	case use.Power == Undo && !g.CanUse(Undo):
		return newProblem("there is nothing to undo")
	}
	if use.At < g.Len() {
		g.dropUndone()
	}
	if use.Power == Undo {
		g.takeBack()
	} else {
		g.state, g.record.Uses = after, append(g.record.Uses, use)
	}
	return nil
}

var errEnded = newProblem("the game has ended")

// stateAfter returns the state once a use that is not yet trusted has been spent.
func (g *Game) stateAfter(use Use) (State, error) {
	state := g.state
	switch err := use.check(g.record.Rules.Size); {
	case !g.record.Rules.PowerUps:
		return state, errNoPowerUps
	case err != nil:
		return state, err
	case g.atLastMove() || g.raceIsWon():
		return state, errEnded
	}
	err := state.spend(use)
	return state, err
}

// takeBack removes the last swap, removal or move from the record. That gives back
// what it cost and takes away what it earned, but the undos since then stay spent.
func (g *Game) takeBack() {
	at := g.state.Moves
	first := g.record.usesBefore(at)
	var kept []Use
	undos := 1
	for _, use := range g.record.Uses[first:] {
		if use.Power == Undo {
			undos++
		} else {
			kept = append(kept, use)
		}
	}
	// Concat makes a copy, so a record that was handed out keeps its uses.
	g.record.Uses = slices.Concat(g.record.Uses[:first], kept[:max(0, len(kept)-1)])
	if len(kept) == 0 {
		at--
		g.cut(at)
	}
	g.Seek(at)
	// If the move itself earned the undo, there may be none left to pay with.
	for range min(undos, int(g.state.Powers[Undo])) {
		g.state.Powers[Undo]--
		g.record.Uses = append(g.record.Uses, Use{Power: Undo, At: at})
	}
}

// replayUses makes the uses in the current position of a record that is not yet trusted.
func (g *Game) replayUses() (err error) {
	if len(g.record.Uses) == 0 {
		return nil
	}
	for _, use := range g.record.UsesAt(g.state.Moves) {
		if g.state, err = g.stateAfter(use); err != nil {
			return newProblem("the power-up before move {0}: {1}", use.At+1, err)
		}
	}
	return nil
}

// applyUses makes the uses that follow a state's last move, in a record that has been checked.
func (r *Record) applyUses(state *State) {
	if len(r.Uses) == 0 {
		return
	}
	for _, use := range r.UsesAt(state.Moves) {
		_ = state.spend(use) // it has worked before
	}
}
