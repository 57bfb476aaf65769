package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"twenty48/core"
	"twenty48/internal/library"
)

// A game's file holds two lines: its header in JSON, and its replay.
const gamesFolder = "games"

// gameHeader names the write, and says whether its instance was still playing the game.
type gameHeader struct {
	library.Revision
	InUse bool `json:"in_use,omitempty"`
}

func gameName(id uint64) string { return fmt.Sprintf("%s/%016x", gamesFolder, id) }

// gameID is the reverse of gameName. It fails for what file managers and synchronising
// programs put beside the games, such as an old copy of one under another name.
func gameID(name string) (id uint64, ok bool) {
	digits := strings.TrimPrefix(name, gamesFolder+"/")
	id, err := strconv.ParseUint(digits, 16, 64)
	return id, err == nil && len(digits) == 16 && digits == strings.ToLower(digits)
}

// listGames returns the fingerprint of each game's file, by the game's id. It is ""
// for a game of which only the spare copy is left.
func (saved *saves) listGames() (map[uint64]string, error) {
	entries, err := saved.files.List(gamesFolder)
	if err != nil {
		return nil, err
	}
	spares, _ := saved.files.Names(spareFolder + gamesFolder + "/") // without them the games can still be listed
	games := make(map[uint64]string, len(entries))
	for _, name := range spares {
		if id, ok := gameID(strings.TrimPrefix(name, spareFolder)); ok {
			games[id] = ""
		}
	}
	for _, entry := range entries {
		if id, ok := gameID(entry.Name); ok {
			games[id] = entry.Fingerprint
		}
	}
	return games, nil
}

func (saved *saves) game(id uint64) (game *core.Game, written library.Revision, err error) {
	err = saved.read(gameName(id), func(body []byte) error {
		header, record, err := decodeGame(body)
		written = header.Revision
		if err == nil {
			game, err = core.NewGame(record)
		}
		return err
	})
	return game, written, err
}

// record reads a game without playing it through.
func (saved *saves) record(id uint64) (record core.Record, err error) {
	err = saved.read(gameName(id), func(body []byte) (err error) {
		_, record, err = decodeGame(body)
		return err
	})
	return record, err
}

// replay reads a game without decoding it.
func (saved *saves) replay(id uint64) (written gameHeader, replay []byte, err error) {
	err = saved.read(gameName(id), func(body []byte) (err error) {
		written, replay, err = splitGame(body)
		return err
	})
	return written, replay, err
}

func decodeGame(body []byte) (written gameHeader, record core.Record, err error) {
	written, replay, err := splitGame(body)
	if err == nil && record.UnmarshalText(replay) != nil {
		err = core.ErrNewerVersion // the file's checksum is right, so it was written this way
	}
	return written, record, err
}

func splitGame(body []byte) (written gameHeader, replay []byte, err error) {
	line, replay, _ := bytes.Cut(body, []byte("\n"))
	err = json.Unmarshal(line, &written)
	return written, bytes.TrimSpace(replay), err
}

// changeGame writes a change unless it would overwrite another instance's
// moves. Then the game goes on under a new id, so that both survive.
func (saved *saves) changeGame(c change) error {
	stored, storedReplay, err := saved.replay(c.Game)
	if unlessMissing(err) != nil && !errors.Is(err, core.ErrNewerVersion) {
		return err
	}
	ours := stored.Instance == c.Revision.Instance
	unchanged := errors.Is(err, fs.ErrNotExist) || err == nil && (ours || stored.Revision == c.Base)
	switch {
	case ours && stored.Number >= c.Revision.Number, c.Record == nil && !unchanged:
		return nil
	case c.Record == nil:
		return saved.remove(gameName(c.Game))
	}

	replay, err := c.Record.MarshalText()
	switch {
	case err != nil:
		return err
	case bytes.Equal(replay, storedReplay) && (c.InUse == stored.InUse || !c.InUse && !ours):
		return nil // opening a game does not take it from the instance that has it
	case !unchanged && addsNothing(*c.Record, storedReplay):
		return nil
	case !unchanged:
		fork := c.fork()
		saved.events = append(saved.events, library.Event{Kind: library.Forked, From: c.Game, To: fork.Game})
		return saved.changeGame(fork)
	}
	return saved.writeGame(c.Game, gameHeader{c.Revision, c.InUse}, replay)
}

// addsNothing reports whether a stored replay has all of a game's moves and marks.
func addsNothing(game core.Record, storedReplay []byte) bool {
	var stored core.Record
	return stored.UnmarshalText(storedReplay) == nil && library.LeadsTo(game, stored) && (stored.Assisted || !game.Assisted)
}

func (saved *saves) writeGame(id uint64, header gameHeader, replay []byte) error {
	line, err := json.Marshal(header)
	if err != nil {
		return err
	}
	return saved.write(gameName(id), slices.Concat(line, []byte("\n"), replay, []byte("\n")))
}

// fork moves a change to a new id. The id is derived, not drawn, so that every
// later change to the same game ends up in the same fork.
func (c change) fork() change {
	record := *c.Record
	hash := fnv.New64a()
	_, _ = fmt.Fprint(hash, c.Game, c.Revision.Instance, c.Base) // a hash never fails
	record.ID = library.LineID(c.Game, hash.Sum64())
	return change{Revision: c.Revision, Game: record.ID, Record: &record, InUse: c.InUse}
}
