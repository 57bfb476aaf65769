package store

import (
	"sync"

	"twenty48/core"
	"twenty48/internal/session"
)

// The work of indexing is counted in moves played through.
const (
	worthWriting = 200_000 // about 50 ms
	workPerFile  = 500     // reading a file takes about as long as so many moves
)

// updateIndex reads anew the games that have changed since they were indexed. A game that
// cannot be read is left out. The slow part, playing the games through, is done outside the lock.
func (s *Store) updateIndex() (index, error) {
	games, stale, err := s.loadIndex()
	// A few stale games, such as the current one, cost less to read than to index.
	manyAreStale := len(stale) > len(games)/100
	work, pace := 0, newThrottle()
	for len(stale) > 0 {
		pace.pause()
		batch := s.readBatch(stale, readWithFingerprint)
		for _, file := range batch {
			work += s.indexGame(games, file)
		}
		stale = stale[len(batch):]
	}
	if manyAreStale || work >= worthWriting {
		_ = s.locked(func(saved *saves) error { return writeIndex(saved.files, games) }) // it is only a cache
	}
	return games, err
}

// loadIndex returns the stored index, less the games that are gone, and the ids of
// the games that it does not describe as they now are.
func (s *Store) loadIndex() (games index, stale []uint64, err error) {
	var fingerprints map[uint64]string
	var parsing sync.WaitGroup
	err = s.locked(func(saved *saves) (err error) {
		data := readIndex(saved.files)
		parsing.Go(func() { games = parseIndex(data) })
		fingerprints, err = saved.listGames()
		return err
	})
	parsing.Wait()
	if games == nil {
		games = index{}
	}
	for id := range games {
		if _, stored := fingerprints[id]; !stored {
			delete(games, id)
		}
	}
	for id, fingerprint := range fingerprints {
		if fingerprint == "" || games[id].fingerprint != fingerprint {
			stale = append(stale, id)
		}
	}
	return games, stale, err
}

func readWithFingerprint(saved *saves, id uint64) gameFile {
	file := readGameFile(saved, id)
	file.fingerprint, _ = saved.files.Fingerprint(gameName(id)) // without one it stays stale
	return file
}

// indexGame puts a game's summary in the index, and returns the work that it took.
func (s *Store) indexGame(games index, file gameFile) (work int) {
	delete(games, file.id)
	if file.err != nil {
		return 0
	}
	game, err := core.NewGame(file.record)
	if err != nil { // it has an illegal move, so it is set aside and the spare copy is tried
		err = s.locked(func(saved *saves) (err error) {
			game, _, err = saved.game(file.id)
			return err
		})
	}
	if err == nil {
		games[file.id] = indexed{file.fingerprint, session.Summarize(game)}
	}
	return workPerFile + len(file.record.Moves)
}
