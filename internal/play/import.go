package play

import (
	"crypto/sha256"
	"encoding/binary"

	"twenty48/core"
)

// ImportGame makes a copy of a game the current one. The copy counts for no
// record. If the game has been imported before, or is one of the player's own,
// the stored one is opened instead.
func (s *Session) ImportGame(game *core.Game) error {
	game, err := s.imported(game.Record())
	if err != nil {
		return err
	}
	s.enter(game)
	return nil
}

// TakeOver brings in what the original web game left, either of which may be
// missing. It does nothing unless this install had no data when the session
// opened. If the opening chose a game, that one stays the current one.
func (s *Session) TakeOver(game *core.Game, best int64) error {
	if !s.newInstall {
		return nil
	}
	if game != nil {
		kept, err := s.imported(game.Record())
		switch {
		case err != nil:
			return err
		case s.chosen || !untouched(s.Game().Record()):
			s.world.Storage.SaveGame(kept.Record())
		default:
			s.enter(kept)
		}
	}
	s.newInstall = false
	s.changeProfile(Profile{Standings: map[core.Rules]Standing{usualRules(): {Best: max(0, best)}}})
	return nil
}

// Practice starts a game that counts for no record from another game's current
// position, with the moves that led there. It leaves from as it is.
func (s *Session) Practice(from *core.Game) error {
	record, at := from.Record(), from.State().Moves
	record.Origin, record.Undone = core.Practice, 0
	record.Moves, record.Spawns = record.Moves[:at], record.Spawns[:min(at, len(record.Spawns))]
	record.Notes = core.Notes{Autoplayed: record.Autoplayed}
	s.reveal(s.dealtBy(record.Seed))
	return s.begin(record)
}

// imported returns the game that importing a record leads to.
func (s *Session) imported(record core.Record) (*core.Game, error) {
	related := s.dealtBy(record.Seed)
	for _, g := range related {
		if g.Moves == len(record.Moves) && g.StartedUnix == record.StartedUnix {
			if own, err := s.Stored(g.ID); err == nil && leadsTo(own.Record(), record) {
				return own, nil
			}
		}
	}
	id, err := contentID(record)
	if err != nil {
		return nil, err
	}
	s.reveal(related)
	if known, err := s.Stored(id); err == nil {
		return known, nil
	}
	record.ID, record.Origin = id, core.Imported
	if now := max(0, s.world.Now().Unix()); record.StartedUnix == 0 || record.StartedUnix > now {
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

// dealtBy lists the player's games that have this seed.
func (s *Session) dealtBy(seed uint64) (games []Summary) {
	if s.reel != nil && s.Game().Record().Seed == seed {
		games = append(games, Summarize(s.Game()))
	}
	for _, g := range s.world.Storage.Summaries() {
		if g.Seed == seed && !s.playing(g.ID) {
			games = append(games, g)
		}
	}
	return games
}

// reveal marks the player's unfinished games among these as assisted: another
// game with their seed can show the tiles that they have yet to deal.
func (s *Session) reveal(games []Summary) {
	for _, g := range games {
		if g.Over || g.Assisted || g.Origin == core.Imported || g.Origin == core.Practice {
			continue
		}
		if s.playing(g.ID) {
			s.Game().Assist()
			s.save()
		} else if game, err := s.Stored(g.ID); err == nil { // storage tells the player of a damaged game
			game.Assist()
			s.world.Storage.SaveGame(game.Record())
		}
	}
}
