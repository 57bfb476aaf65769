package store

import (
	"bytes"
	"encoding/json"
	"errors"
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

func (v *vault) game(name string) (game *core.Game, version stamp, err error) {
	err = v.read(name, func(body []byte) (err error) {
		var record core.Record
		if version, record, err = decodeGame(body); err == nil {
			game, err = core.NewGame(record)
		}
		return err
	})
	return game, version, err
}

// record reads a game without playing it through.
func (v *vault) record(name string) (record core.Record, err error) {
	err = v.read(name, func(body []byte) (err error) {
		_, record, err = decodeGame(body)
		return err
	})
	return record, err
}

func decodeGame(body []byte) (version stamp, record core.Record, err error) {
	version, replay, err := splitGame(body)
	if err == nil && record.UnmarshalText(replay) != nil {
		err = core.ErrNewerVersion // the file's checksum is right, so it was written this way
	}
	return version, record, err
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
	if unlessMissing(err) != nil && !errors.Is(err, core.ErrNewerVersion) {
		return err
	}
	ours := stored.Instance == c.Stamp.Instance
	unchanged := errors.Is(err, fs.ErrNotExist) || err == nil && (ours || stored == c.Base)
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
