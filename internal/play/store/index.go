package store

import (
	"maps"
	"slices"
	"sync"

	"twenty48/core"
	"twenty48/internal/play"
)

// The index spares a listing from playing every game through. It is only a
// cache: saving never touches it, and whatever is stale or lost is read anew.
const indexName = "index"

type indexed struct {
	Version string
	Summary play.Summary
}

// Summaries implements [play.Storage].
func (s *Store) Summaries() []play.Summary {
	pending := s.pendingChanges()
	games := map[uint64]play.Summary{}
	for _, entry := range s.freshIndex() {
		games[entry.Summary.ID] = entry.Summary
	}
	for _, c := range pending {
		if c.Record == nil {
			delete(games, c.Game)
		} else if summary, err := c.summary(); err == nil {
			games[c.Game] = summary
		}
	}
	return slices.Collect(maps.Values(games))
}

// summarizeLater spares a save the cost of playing its record through.
func summarizeLater(record *core.Record) func() (play.Summary, error) {
	return sync.OnceValues(func() (play.Summary, error) {
		game, err := core.NewGame(*record)
		if err != nil {
			return play.Summary{}, err
		}
		return play.Summarize(game), nil
	})
}

// freshIndex leaves out what it cannot read; the vault reports damaged games.
func (s *Store) freshIndex() map[string]indexed {
	var entries []Entry
	var old map[string]indexed
	_ = s.locked(func(v *vault) (err error) {
		old = readIndex(v.files)
		entries, err = v.listGames()
		return err
	})

	index := make(map[string]indexed, len(entries))
	stale := slices.DeleteFunc(entries, func(entry Entry) bool {
		if known := old[entry.Name]; known.Version == entry.Version {
			index[entry.Name] = known
			return true
		}
		return false
	})
	for batch := range slices.Chunk(stale, batchSize) {
		_ = s.locked(func(v *vault) error {
			for _, entry := range batch {
				if game, _, err := v.game(entry.Name); err == nil {
					index[entry.Name] = indexed{entry.Version, play.Summarize(game)}
				}
			}
			return nil
		})
	}
	// A few stale games, such as the current one, cost less to read than to index.
	if len(stale) > len(index)/100 {
		_ = s.locked(func(v *vault) error { return writeIndex(v.files, index) })
	}
	return index
}
