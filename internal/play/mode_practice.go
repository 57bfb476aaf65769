package play

import "twenty48/core"

// practiceMode is a game that branches off another. It sets no records.
func practiceMode() Mode {
	mode := ordinaryMode()
	mode.Owns, mode.Counts = from(core.Practice), false
	mode.Name = func(w Words) string { return w.T("Practice") }
	mode.Status = noRecordsStatus
	return mode
}

// setUpMode is practice from a board that was set up.
func setUpMode() Mode {
	mode := practiceMode()
	mode.Owns = from(core.Position)
	mode.Name = func(w Words) string { return w.T("Set-up position") }
	return mode
}

// Practice starts a practice game from another game's current position, with the
// moves that led there. It leaves from as it is.
func (s *Session) Practice(from *core.Game) error {
	record := SoFar(from)
	record.Origin, record.Notes = core.Practice, core.Notes{Autoplayed: record.Autoplayed}
	s.library.markAssisted(s.library.withSeed(record.Seed))
	s.followLibrary()
	return s.begin(record)
}

// SetUp starts a game from a board.
func (s *Session) SetUp(board core.Board) error {
	rules := s.Game().Rules()
	if rules.Size != board.Size() {
		rules = core.Classic(board.Size())
	}
	return s.begin(core.Record{Rules: rules, Origin: core.Position, Seed: s.library.world.Random(), Start: board})
}

// SoFar returns a game's record without the moves that were taken back.
func SoFar(game *core.Game) core.Record {
	record, moves := game.Record(), game.State().Moves
	record.Moves, record.Spawns, record.Undone = record.Moves[:moves], record.Spawns[:min(moves, len(record.Spawns))], 0
	return record
}
