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

// journalEntry is a change as the journal holds it. If Head is set, the change's
// record lacks the moves that were already on the disk, so that the cost of a move
// does not grow with the game.
type journalEntry struct {
	change
	Head   *head `json:"head,omitempty"`
	Undone int   `json:"undone,omitempty"` // the record's, which may reach into the head
}

// head names the start of a stored game.
type head struct {
	Moves  int    `json:"moves"`
	Spawns int    `json:"spawns"`
	Sum    uint32 `json:"sum"` // of the moves

	record *core.Record
}

func headOf(record *core.Record) *head {
	return &head{len(record.Moves), len(record.Spawns), sumOf(record.Moves), record}
}

func sumOf(moves []core.Direction) uint32 {
	data := make([]byte, len(moves))
	for i, d := range moves {
		data[i] = byte(d)
	}
	return crc32.ChecksumIEEE(data)
}

// begins reports whether a record goes on from the head with no listed tiles.
func (h *head) begins(record *core.Record) bool {
	if h == nil || h.Moves == 0 || record.ID != h.record.ID || len(record.Moves) < h.Moves || len(record.Spawns) != h.Spawns {
		return false
	}
	// A game never changes moves that it has handed out, so shared memory is proof.
	return &record.Moves[0] == &h.record.Moves[0] || slices.Equal(record.Moves[:h.Moves], h.record.Moves)
}

// journal must be called with mu held, after enqueue.
func (s *Store) journal(c *change) {
	if s.options.Journal == nil {
		return
	}
	e := journalEntry{change: *c}
	if c.Record != nil && s.written.begins(c.Record) {
		tail := *c.Record
		tail.Moves, tail.Spawns, tail.Undone = tail.Moves[s.written.Moves:], nil, 0
		e.Record, e.Head, e.Undone = &tail, s.written, c.Record.Undone
	}
	if body, err := json.Marshal(e); err == nil { // the disk's turn reports a bad record
		c.journaled = seal(body)
		s.options.Journal.Put(c.slot().String(), c.journaled)
	}
}

// recoverJournal leaves alone an entry that it cannot read in full: a later
// release may have written it.
func (s *Store) recoverJournal() {
	for key, data := range s.options.Journal.All() {
		e, err := decodeEntry(data)
		if err != nil {
			continue
		}
		switch err := s.restoreHead(&e); {
		case err == nil:
			e.journaled, e.summary = data, summarizeLater(e.Record)
			s.pending[e.slot()] = &e.change
			s.instances = append(s.instances, e.Stamp.Instance)
		case errors.Is(err, fs.ErrNotExist):
			s.options.Journal.Delete(key, data)
		}
	}
	_ = s.Flush() // it tells the player by news
}

func decodeEntry(data []byte) (e journalEntry, err error) {
	body, err := unseal(data)
	if err != nil {
		return e, err
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&e)
	return e, err
}

// restoreHead makes an entry's record whole. The error wraps [fs.ErrNotExist] if
// the moves that it goes on from are no longer stored.
func (s *Store) restoreHead(e *journalEntry) error {
	if e.Head == nil || e.Record == nil {
		return nil
	}
	return s.locked(func(v *vault) error {
		stored, err := v.record(gameName(e.Game))
		if err != nil {
			return err
		}
		moves, spawns := e.Head.Moves, e.Head.Spawns
		if min(moves, spawns) < 0 || len(stored.Moves) < moves || len(stored.Spawns) < spawns || sumOf(stored.Moves[:moves]) != e.Head.Sum {
			return fs.ErrNotExist
		}
		e.Record.Moves = slices.Concat(stored.Moves[:moves], e.Record.Moves)
		e.Record.Spawns, e.Record.Undone = stored.Spawns[:spawns], e.Undone
		return nil
	})
}
