package play

import "twenty48/core"

// importedMode is a game that came from a file, the clipboard or a link.
func importedMode() Mode {
	mode := unrankedMode(core.Imported, func(w Words) string { return w.T("Imported") })
	mode.KeptUnplayed = true
	return mode
}

// ImportGame goes over to a game from outside, as [Library.AddGame] describes.
func (s *Session) ImportGame(game *core.Game) error {
	game, err := s.library.imported(game.Record())
	if err != nil {
		return err
	}
	s.followLibrary()
	s.enter(game)
	return nil
}

// AddGame stores a copy of a game as the current one. The copy counts for no
// record. If a stored game has the very same moves, as after an earlier import that
// was not played on, that one becomes the current one instead.
func (l *Library) AddGame(game *core.Game) error {
	game, err := l.imported(game.Record())
	if err == nil {
		l.makeCurrent(game)
	}
	return err
}

// TakeOver brings in what the original web game left, either of which may be
// missing. It does nothing unless this install had no data when the session
// opened. If the opening chose a game, that one stays the current one.
func (s *Session) TakeOver(game *core.Game, best int64) error {
	if !s.newInstall {
		return nil
	}
	if game != nil {
		kept, err := s.library.imported(game.Record())
		switch {
		case err != nil:
			return err
		case s.chosen || !untouched(s.Game().Record()):
			s.library.save(kept)
		default:
			s.enter(kept)
		}
	}
	s.newInstall = false
	s.library.changeProfile(Profile{Standings: map[core.Rules]Standing{usualRules(): {Best: max(0, best)}}})
	return nil
}

// imported returns the game that importing a record leads to, at the record's position.
func (l *Library) imported(record core.Record) (*core.Game, error) {
	if known := l.storedAs(record); known != nil {
		known.Seek(known.Len() - record.Undone)
		return known, nil
	}
	record.ID, record.Origin = l.newID(), core.Imported
	if now := max(0, l.world.Now().Unix()); record.StartedUnix == 0 || record.StartedUnix > now {
		record.StartedUnix = now
	}
	game, err := core.NewGame(record)
	if err == nil {
		l.markAssisted(l.withSeed(record.Seed))
	}
	return game, err
}

// storedAs returns the player's own game that a record is, or an imported copy with
// the same moves, or nil.
func (l *Library) storedAs(record core.Record) *core.Game {
	for _, g := range l.withSeed(record.Seed) {
		wanted := record
		if g.Origin == core.Imported {
			wanted.Origin = core.Imported
		} else if g.StartedUnix != record.StartedUnix {
			continue
		}
		if g.Moves != len(record.Moves) {
			continue
		}
		if game, err := l.Stored(g.ID); err == nil && leadsTo(game.Record(), wanted) {
			return game
		}
	}
	return nil
}
