package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"io/fs"
	"path"
	"slices"
	"strconv"

	"twenty48/core"
	"twenty48/internal/play"
)

// A game's file holds two lines: its stamp in JSON, and its replay.
const gamesFolder = "games"

func gameName(id uint64) string { return fmt.Sprintf("%s/%016x", gamesFolder, id) }

// listGames leaves out what file managers and synchronising programs put beside
// the games, such as an old copy of one under another name.
func (v *vault) listGames() ([]Entry, error) {
	entries, err := v.files.List(gamesFolder)
	return slices.DeleteFunc(entries, func(entry Entry) bool {
		id, err := strconv.ParseUint(path.Base(entry.Name), 16, 64)
		return err != nil || entry.Name != gameName(id)
	}), err
}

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

func (v *vault) game(name string) (game *core.Game, version stamp, err error) {
	err = v.read(name, func(body []byte) (err error) {
		var replay []byte
		if version, replay, err = splitGame(body); err != nil {
			return err
		}
		var record core.Record
		if err = record.UnmarshalText(replay); err == nil {
			game, err = core.NewGame(record)
		}
		return err
	})
	return game, version, err
}

func splitGame(body []byte) (version stamp, replay []byte, err error) {
	line, replay, _ := bytes.Cut(body, []byte("\n"))
	err = json.Unmarshal(line, &version)
	return version, bytes.TrimSpace(replay), err
}

// changeGame writes a change unless it would overwrite another instance's
// moves. Then the game goes on under a new id, so that both survive.
func (v *vault) changeGame(c change) error {
	var stored stamp
	var storedReplay []byte
	err := v.read(gameName(c.Game), func(body []byte) (err error) {
		stored, storedReplay, err = splitGame(body)
		return err
	})
	if unlessMissing(err) != nil {
		return err
	}
	ours := stored.Instance == c.Stamp.Instance
	unchanged := err != nil || ours || stored == c.Base
	switch {
	case ours && stored.Revision >= c.Stamp.Revision, c.Record == nil && !unchanged:
		return nil
	case c.Record == nil:
		return v.remove(gameName(c.Game))
	}

	replay, err := c.Record.MarshalText()
	switch {
	case err != nil:
		return err
	case bytes.Equal(replay, storedReplay):
		return nil // opening a game does not take it from the instance that has it
	case !unchanged:
		fork := c.fork()
		v.news = append(v.news, play.News{Kind: play.Forked, From: c.Game, To: fork.Game})
		return v.changeGame(fork)
	}
	line, err := json.Marshal(c.Stamp)
	if err != nil {
		return err
	}
	// Waiting for the disk after each of a backup's games would take minutes, and
	// a power cut costs nothing where no older version is replaced.
	durable := !c.added || storedReplay != nil
	return v.write(gameName(c.Game), slices.Concat(line, []byte("\n"), replay, []byte("\n")), durable)
}

// fork moves a change to a new id. The id is derived, not drawn, so that every
// later change to the same game ends up in the same fork.
func (c change) fork() change {
	record := *c.Record
	hash := fnv.New64a()
	_, _ = fmt.Fprint(hash, c.Game, c.Stamp.Instance, c.Base) // a hash never fails
	record.ID = max(1, hash.Sum64())
	return change{Stamp: c.Stamp, Game: record.ID, Record: &record}
}
