package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"hash/crc32"
	"io/fs"
	"slices"

	"twenty48/core"
)

// journalEntry is a change as the journal holds it. If Prefix is set, the change's
// record lacks the moves that were already on the disk, so that the cost of a move
// does not grow with the game.
type journalEntry struct {
	change
	Prefix *prefix `json:"head,omitempty"`
	Undone int     `json:"undone,omitempty"` // the record's, which may reach into the prefix
}

// prefix names the start of a stored game.
type prefix struct {
	Moves  int    `json:"moves"`
	Spawns int    `json:"spawns"`
	Sum    uint32 `json:"sum"` // of the moves

	record *core.Record
}

func prefixOf(record *core.Record) *prefix {
	return &prefix{len(record.Moves), len(record.Spawns), sumOf(record.Moves), record}
}

func sumOf(moves []core.Direction) uint32 {
	data := make([]byte, len(moves))
	for i, d := range moves {
		data[i] = byte(d)
	}
	return crc32.ChecksumIEEE(data)
}

// begins reports whether a record starts with the prefix, and lists no tiles after it.
// One in which a power-up was used has no prefix, since an undo can shorten what is stored.
func (p *prefix) begins(record *core.Record) bool {
	if p == nil || p.Moves == 0 || len(record.Uses) > 0 || record.ID != p.record.ID || len(record.Moves) < p.Moves || len(record.Spawns) != p.Spawns {
		return false
	}
	// A game never changes moves that it has handed out, so shared memory is proof.
	return &record.Moves[0] == &p.record.Moves[0] || slices.Equal(record.Moves[:p.Moves], p.record.Moves)
}

// journal puts a change in the journal. It must be called with mu held, after enqueue.
func (s *Store) journal(c *change) {
	if s.options.Journal == nil {
		return
	}
	e := journalEntry{change: *c}
	if c.Record != nil && s.storedPrefix.begins(c.Record) {
		tail := *c.Record
		tail.Moves, tail.Spawns, tail.Undone = tail.Moves[s.storedPrefix.Moves:], nil, 0
		e.Record, e.Prefix, e.Undone = &tail, s.storedPrefix, c.Record.Undone
	}
	if body, err := json.Marshal(e); err == nil { // a bad record is reported when it is written to the disk
		c.journaled = withHeader(body)
		s.options.Journal.Put(c.key().String(), c.journaled)
	}
}

// recoverJournal writes the changes that earlier instances left unwritten. It leaves
// alone an entry that it cannot read in full: a later release may have written it.
func (s *Store) recoverJournal() {
	for name, data := range s.options.Journal.All() {
		e, err := decodeEntry(data)
		if err != nil {
			continue
		}
		switch err := s.restorePrefix(&e); {
		case err == nil:
			e.journaled = data
			s.pending[e.key()] = &e.change
			s.instances = append(s.instances, e.Revision.Instance)
		case errors.Is(err, fs.ErrNotExist):
			s.options.Journal.Delete(name, data)
		}
	}
	_ = s.Flush() // Flush tells the player of a failure
}

func decodeEntry(data []byte) (e journalEntry, err error) {
	body, err := checkHeader(data)
	if err != nil {
		return e, err
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&e)
	return e, err
}

// restorePrefix makes an entry's record whole. The error wraps [fs.ErrNotExist] if
// the moves that it goes on from are no longer stored.
func (s *Store) restorePrefix(e *journalEntry) error {
	if e.Prefix == nil || e.Record == nil {
		return nil
	}
	return s.locked(func(saved *saves) error {
		stored, err := saved.record(e.Game)
		if err != nil {
			return err
		}
		moves, spawns := e.Prefix.Moves, e.Prefix.Spawns
		if min(moves, spawns) < 0 || len(stored.Moves) < moves || len(stored.Spawns) < spawns || sumOf(stored.Moves[:moves]) != e.Prefix.Sum {
			return fs.ErrNotExist
		}
		e.Record.Moves = slices.Concat(stored.Moves[:moves], e.Record.Moves)
		e.Record.Spawns, e.Record.Undone = stored.Spawns[:spawns], e.Undone
		return nil
	})
}
