package play

import "twenty48/core"

// Assist marks the current game assisted for good, unless it is over.
func (s *Session) Assist() {
	if game := s.Game(); !game.Notes.Assisted && !game.Over() && !s.inFinishedDaily() {
		game.Assist()
		s.save()
	}
}

// Autoplay plays a move that the AI has chosen. From then on the game counts for
// no record, and its win is not announced. A move that is not legal marks nothing.
func (s *Session) Autoplay(d core.Direction) core.Outcome {
	if !s.canMove(d) {
		return core.Outcome{}
	}
	if s.inFinishedDaily() {
		_ = s.Practice(s.Game()) // it is the record of a game that is open
	}
	s.Assist()
	s.Game().Notes.Autoplayed = true
	outcome := s.Move(d)
	s.KeepGoing()
	return outcome
}

// Analyse notes that the AI looks into a game: if the player is still playing it,
// also under another id, it is marked assisted.
func (s *Session) Analyse(game *core.Game) { s.reveal(s.dealtBy(game.Record().Seed)) }
