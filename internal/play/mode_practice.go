package play

import "twenty48/core"

// unrankedMode returns a mode that sets no records, for all games of one origin.
func unrankedMode(origin core.Origin, name func(Words) string) Mode {
	mode := ordinaryMode()
	mode.Owns, mode.Name, mode.Own, mode.Counts = from(origin), name, false, false
	mode.Status = func(w Words, game *core.Game) string {
		if game.Notes.Autoplayed {
			return ordinaryStatus(w, game)
		}
		return noRecords(w, name(w))
	}
	return mode
}

// practiceMode is a game that branches off another.
func practiceMode() Mode {
	return unrankedMode(core.Practice, func(w Words) string { return w.T("Practice") })
}

// setUpMode is a game from a board that was set up.
func setUpMode() Mode {
	return unrankedMode(core.Position, func(w Words) string { return w.T("Set-up position") })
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

// SetUp starts a game from a board: under the current rules if the board has their
// size, walls and kind of tiles, and otherwise under the usual ones for those.
func (s *Session) SetUp(board core.Board) error { return s.begin(s.recordFrom(board, s.NewSeed())) }

// GameFrom returns a game such as [Session.SetUp] would start, and stores nothing.
func (s *Session) GameFrom(board core.Board, seed uint64) (*core.Game, error) {
	return core.NewGame(s.recordFrom(board, seed))
}

// NewSeed returns a seed that nobody can foresee.
func (s *Session) NewSeed() uint64 { return s.library.world.Random() }

func (s *Session) recordFrom(board core.Board, seed uint64) core.Record {
	rules, usual := s.Game().Rules(), core.RulesFor(board)
	if rules.Size != usual.Size || rules.Walls != usual.Walls || rules.Merge() != usual.Merge() {
		rules = usual
	}
	return core.Record{Rules: rules, Origin: core.Position, Seed: seed, Start: board}
}

// SoFar returns a game's record without the moves that were taken back.
func SoFar(game *core.Game) core.Record {
	record, moves := game.Record(), game.State().Moves
	record.Moves, record.Spawns, record.Undone = record.Moves[:moves], record.Spawns[:min(moves, len(record.Spawns))], 0
	return record
}
