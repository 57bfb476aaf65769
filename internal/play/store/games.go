package store

import (
	"io/fs"

	"twenty48/core"
	"twenty48/internal/play"
)

// Game implements [play.Storage].
func (s *Store) Game(id uint64) (game *core.Game, err error) {
	var base stamp
	if c := s.pendingGame(id); c != nil {
		if c.Record == nil {
			return nil, fs.ErrNotExist
		}
		if game, err = core.NewGame(*c.Record); c.Stamp.Instance == s.options.Instance {
			return game, err
		}
		base = c.Stamp
	} else {
		err = s.locked(func(v *vault) (err error) {
			game, base, err = v.game(gameName(id))
			return err
		})
	}
	if err == nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.bases[id] = base
	}
	return game, err
}

// SaveGame implements [play.Storage].
func (s *Store) SaveGame(record core.Record) { s.changeGame(record.ID, &record) }

// RemoveGame implements [play.Storage].
func (s *Store) RemoveGame(id uint64) { s.changeGame(id, nil) }

func (s *Store) changeGame(id uint64, record *core.Record) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.live = s.enqueue(&change{Game: id, Base: s.bases[id], Record: record, summary: summarizeLater(record)})
	s.journal(s.live)
}

// AddGame implements [play.Storage]. It bypasses the journal, which is small.
func (s *Store) AddGame(record core.Record, summary play.Summary) {
	s.mu.Lock()
	defer s.mu.Unlock()
	known := func() (play.Summary, error) { return summary, nil }
	s.enqueue(&change{Game: record.ID, Base: s.bases[record.ID], Record: &record, summary: known, added: true})
}

// pendingGame prefers this instance's change to one recovered from the journal.
func (s *Store) pendingGame(id uint64) *change {
	s.mu.Lock()
	defer s.mu.Unlock()
	if id == 0 { // the profile's slot
		return nil
	}
	for _, instance := range s.instances {
		if c := s.pending[slot{instance: instance, game: id}]; c != nil {
			return c
		}
	}
	return nil
}
