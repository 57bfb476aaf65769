package session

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

// importedMode is a game that came from a file, the clipboard or a link.
func importedMode() Mode {
	mode := unrankedMode(core.Imported, func(w Words) string { return w.T("Imported") })
	mode.KeptUnplayed = true
	return mode
}

// PracticeFrom returns a practice game at another game's position, with the moves that
// led there. It has no id yet.
func PracticeFrom(game *core.Game) *core.Game { return AsPractice(SoFar(game)) }

// AsPractice is PracticeFrom for a game's record, whose undone moves it keeps.
func AsPractice(record core.Record) *core.Game {
	record.Origin, record.Notes = core.Practice, core.Notes{Autoplayed: record.Autoplayed}
	return Replay(record)
}

// SetUp returns a game that starts from a board, under the usual rules for such a board.
func SetUp(board core.Board, seed uint64) core.Record {
	return core.Record{Rules: core.RulesFor(board), Origin: core.Position, Seed: seed, Start: board}
}

// Replay is [core.NewGame] for a record that is known to be right, such as one that a
// game has given. It panics if the record is wrong.
func Replay(record core.Record) *core.Game {
	game, err := core.NewGame(record)
	if err != nil {
		panic(err)
	}
	return game
}

// SoFar returns a game's record without the moves that were taken back.
func SoFar(game *core.Game) core.Record { return game.Record().UpTo(game.State().Moves) }
