package session

import "twenty48/core"

// CanUndo reports whether a move can be taken back.
func (s *Session) CanUndo() bool {
	if s.game.Rules().PowerUps {
		return s.game.CanUse(core.Undo)
	}
	return s.game.State().Moves > 0 && !s.mode.NoUndo && !s.game.TimeIsUp()
}

// CanRedo reports whether there is an undone move.
func (s *Session) CanRedo() bool { return s.game.State().Moves < s.game.Len() }

// Undo takes a move back, and reports whether it could. In a game with power-ups it uses one.
func (s *Session) Undo() bool {
	if s.game.Rules().PowerUps {
		return s.Use(core.Use{Power: core.Undo}) == nil
	}
	s.Tick()
	if !s.CanUndo() {
		return false
	}
	s.beforeStep()
	return s.Back()
}

// Redo plays an undone move again, and reports whether there was one.
func (s *Session) Redo() bool {
	s.Tick()
	s.beforeStep()
	return s.Forward()
}

// beforeStep counts the time so far, since undo and redo can start and stop the clock.
func (s *Session) beforeStep() {
	s.Unpause()
	s.KeepGoing()
	if s.Timed() {
		s.count(s.uncounted())
	}
}

// Back goes one move back whatever the mode allows, as a replay does. It reports
// whether there was one.
func (s *Session) Back() bool {
	at := s.game.State().Moves - 1
	if at < 0 {
		return false
	}
	// Playing the move once more is the simplest way to learn its steps.
	s.game.Seek(at)
	change := s.slide(s.game.Record().Moves[at])
	s.game.Seek(at)
	change.Kind = Undone
	s.notify(change)
	return true
}

// Forward plays the next recorded move, and reports whether there was one.
func (s *Session) Forward() bool {
	if !s.CanRedo() {
		return false
	}
	change := s.slide(s.game.Record().Moves[s.game.State().Moves])
	change.Ends = s.Over()
	s.notify(change)
	return true
}

// Seek jumps to the position after n moves.
func (s *Session) Seek(n int) {
	s.game.Seek(n)
	s.notify(Change{Kind: Jumped})
}
