package session

import "twenty48/core"

// CanMove reports whether any move can be made.
func (s *Session) CanMove() bool { return !s.Over() && s.game.CanMove() }

// NeedsPowerUp reports whether no move is left, and only a power-up lets the game go on.
func (s *Session) NeedsPowerUp() bool { return !s.Over() && !s.game.CanMove() }

// Use uses a power-up, as [core.Game.Use] does. Like a move, it acknowledges a win and
// ends a pause.
func (s *Session) Use(use core.Use) error {
	s.Tick()
	record, before, won, passed := s.game.Record(), s.game.State(), s.game.Won(), s.uncounted()
	if err := s.game.Use(use); err != nil {
		return err
	}
	s.count(passed)
	s.restartStopwatch()
	s.game.Notes.KeptGoing = s.game.Notes.KeptGoing || won

	change := Change{Kind: Rearranged}
	if at := s.game.State().Moves; at < before.Moves {
		change = s.takenBack(record.Moves[at], before.Board)
	}
	if record.Undone > 0 {
		change.Replaced = &record
	}
	change.Use, change.Ends = &use, s.Over()
	s.notify(change)
	return nil
}

// takenBack describes the undoing of a move that led from the current board to another.
func (s *Session) takenBack(d core.Direction, ledTo core.Board) Change {
	s.steps = s.steps[:0]
	slid, gained := s.game.State().Board.Slide(d, &s.steps)
	outcome := core.Outcome{Moved: true, Gained: gained}
	for cell, tile := range ledTo.All() {
		if tile != slid.At(cell) {
			outcome.Spawn = core.Spawn{Cell: cell, Tile: tile}
		}
	}
	return Change{Kind: Undone, Direction: d, Outcome: outcome, Steps: s.steps}
}
