package store

import (
	"errors"
	"slices"

	"twenty48/core"
	"twenty48/internal/play"
)

// pruneSlack is how far the history may outgrow its limit, so that only one game
// in so many has the cost of listing all the others.
const pruneSlack = 100

// Prune implements [play.Storage].
func (s *Store) Prune() { signal(s.crowded) }

// pruneInBackground finishes a pruning that was asked for before it returns.
func (s *Store) pruneInBackground() {
	for {
		select {
		case <-s.crowded:
			s.prune()
		case <-s.closed:
			if len(s.crowded) > 0 {
				s.prune()
			}
			return
		}
	}
}

// prune gives up quietly on a failure: the next game asks again.
func (s *Store) prune() {
	var count int
	err := s.locked(func(v *vault) (err error) {
		count, err = v.files.Count(gamesFolder)
		return err
	})
	if err != nil || count <= play.HistoryLimit+pruneSlack {
		return
	}
	games := s.Summaries()
	profile := s.Profile()
	if profile.Last == 0 {
		return // without the profile there is no telling which games are current
	}
	for batch := range slices.Chunk(play.Surplus(games, profile), batchSize) {
		_ = s.locked(func(v *vault) error {
			for _, id := range slices.DeleteFunc(batch, s.opened) {
				if _, err := v.record(gameName(id)); errors.Is(err, core.ErrNewerVersion) {
					continue // a later release may have put it in the index
				}
				if err := v.remove(gameName(id)); err != nil {
					return err
				}
			}
			return nil
		})
	}
}

// opened reports whether this instance has opened a game, and so may have made
// it current since the surplus was chosen.
func (s *Store) opened(id uint64) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, found := s.bases[id]
	return found
}
