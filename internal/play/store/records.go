package store

import (
	"errors"
	"maps"
	"slices"

	"twenty48/core"
)

// Records implements [play.Storage].
func (s *Store) Records() ([]core.Record, error) {
	// Pending changes are taken first: one that lands meanwhile is merely seen twice.
	pending := s.pendingChanges()
	var entries map[uint64]string
	if err := s.locked(func(saved *saves) (err error) {
		_, _, err = saved.profile()
		if err == nil {
			entries, err = saved.listGames()
		}
		return err
	}); err != nil {
		return nil, err
	}
	games := make(map[uint64]core.Record, len(entries))
	for batch := range slices.Chunk(slices.Collect(maps.Keys(entries)), batchSize) {
		if err := s.locked(func(saved *saves) error { return saved.collect(batch, games) }); err != nil {
			return nil, err
		}
	}
	for _, c := range pending {
		if c.Record == nil {
			delete(games, c.Game)
		} else {
			games[c.Game] = *c.Record
		}
	}
	return slices.Collect(maps.Values(games)), nil
}

// collect leaves out a game that is damaged beyond its spare copy, or a later
// release's. Either is news.
func (saved *saves) collect(ids []uint64, games map[uint64]core.Record) error {
	for _, id := range ids {
		record, err := saved.record(id)
		if err == nil {
			games[record.ID] = record
		} else if unlessMissing(err) != nil && !errors.Is(err, core.ErrNewerVersion) {
			return err
		}
	}
	return nil
}
