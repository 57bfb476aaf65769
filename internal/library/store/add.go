package store

import (
	"bytes"
	"errors"
	"io/fs"
	"iter"
	"maps"

	"twenty48/internal/library"
)

// AddGames implements [library.Storage]. It also puts the games in the index, so that
// no listing has to play them through.
func (s *Store) AddGames(games iter.Seq2[library.AddedGame, error]) (stored int, err error) {
	if err := s.Flush(); err != nil { // what a game replaces must be on the disk to be compared
		return 0, err
	}
	added := index{}
	err = s.addInBatches(games, added)
	if len(added) > 0 {
		_ = s.locked(func(saved *saves) error { // it is only a cache
			all := index{}
			maps.Copy(all, parseIndex(readIndex(saved.files)))
			maps.Copy(all, added)
			return writeIndex(saved.files, all)
		})
	}
	return len(added), err
}

// addInBatches enters each game in added once it is on the disk.
func (s *Store) addInBatches(games iter.Seq2[library.AddedGame, error], added index) error {
	var batch []library.AddedGame
	moves, pace := 0, newThrottle()
	for game, err := range games {
		if err != nil {
			return err
		}
		batch = append(batch, game)
		moves += len(game.Record.Moves)
		if len(batch) < batchSize && moves < batchMoves {
			continue
		}
		if err := s.addBatch(batch, added); err != nil {
			return err
		}
		batch, moves = nil, 0
		pace.pause()
	}
	return s.addBatch(batch, added)
}

func (s *Store) addBatch(batch []library.AddedGame, added index) error {
	s.mu.Lock()
	s.changeCount++
	// An import writes as another instance. If the player has one of these games
	// open, their next move then forks it, where it would overwrite what was added.
	written := library.Revision{Instance: ^s.options.Instance, Number: s.changeCount}
	s.mu.Unlock()

	var entries index
	var refusal error // of one game, after which those before it are still stored
	err := s.locked(func(saved *saves) error {
		entries, refusal = saved.addGames(batch, written)
		return nil
	})
	if err != nil { // a browser has dropped the whole batch
		return err
	}
	maps.Copy(added, entries)
	return refusal
}

// addGames returns the index's entries for the games that it has written.
func (saved *saves) addGames(games []library.AddedGame, written library.Revision) (index, error) {
	entries := index{}
	for _, game := range games {
		if err := saved.addGame(game, written); err != nil {
			return entries, err
		}
		fingerprint, _ := saved.files.Fingerprint(gameName(game.Record.ID)) // without one it is indexed anew
		entries[game.Record.ID] = indexed{fingerprint, game.Summary}
	}
	return entries, nil
}

func (saved *saves) addGame(game library.AddedGame, written library.Revision) error {
	replay, err := game.Record.MarshalText()
	if err != nil {
		return err
	}
	_, stored, err := saved.replay(game.Record.ID)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return saved.writeGame(game.Record.ID, gameHeader{Revision: written}, replay)
	case err != nil:
		return err
	case bytes.Equal(stored, replay):
		return nil // another instance is importing the same backup
	case game.Replaces == nil:
		return library.ErrChanged
	}
	if expected, err := game.Replaces.MarshalText(); err != nil || !bytes.Equal(stored, expected) {
		return library.ErrChanged
	}
	return saved.writeGame(game.Record.ID, gameHeader{Revision: written}, replay)
}
