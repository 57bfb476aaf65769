package play

import (
	"crypto/sha256"
	"encoding/binary"

	"twenty48/core"
)

// importedMode is a game that came from a file, the clipboard or a link.
func importedMode() Mode {
	mode := practiceMode()
	mode.Owns, mode.KeptUnplayed = from(core.Imported), true
	mode.Name = func(w Words) string { return w.T("Imported") }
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
// record. If the game has been imported before, or is one of the player's own,
// the stored one becomes the current one instead.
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

// imported returns the game that importing a record leads to.
func (l *Library) imported(record core.Record) (*core.Game, error) {
	related := l.withSeed(record.Seed)
	for _, g := range related {
		if g.Moves == len(record.Moves) && g.StartedUnix == record.StartedUnix {
			if own, err := l.Stored(g.ID); err == nil && leadsTo(own.Record(), record) {
				return own, nil
			}
		}
	}
	id, err := contentID(record)
	if err != nil {
		return nil, err
	}
	l.markAssisted(related)
	if known, err := l.Stored(id); err == nil {
		return known, nil
	}
	record.ID, record.Origin = id, core.Imported
	if now := max(0, l.world.Now().Unix()); record.StartedUnix == 0 || record.StartedUnix > now {
		record.StartedUnix = now
	}
	return core.NewGame(record)
}

// contentID depends on how a game was played, and not on who played it or when.
func contentID(record core.Record) (uint64, error) {
	record.Origin, record.Nonce, record.Undone, record.Notes = core.Imported, 0, 0, core.Notes{}
	text, err := record.MarshalText()
	sum := sha256.Sum256(text)
	return max(1, binary.BigEndian.Uint64(sum[:])), err
}
