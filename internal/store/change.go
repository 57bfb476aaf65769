package store

import (
	"cmp"
	"encoding/json"
	"fmt"

	"twenty48/core"
	"twenty48/internal/play"
)

// stamp names one version of a stored game.
type stamp struct {
	Instance uint64 `json:"instance,string"`
	Revision uint64 `json:"revision"`
}

// change is a write on its way to the disk: to the profile if Game is 0, or else
// to that game. It is safe to apply twice. Its JSON is the journal's format.
type change struct {
	Stamp   stamp         `json:"stamp"`
	Profile *play.Profile `json:"profile,omitempty"`
	Game    uint64        `json:"game,omitempty,string"`
	Base    stamp         `json:"base,omitzero"`    // the version that the change builds on
	Record  *core.Record  `json:"record,omitempty"` // nil removes the game

	journaled []byte
}

// slot is what a change replaces while it waits: only the newest in each matters.
type slot struct{ instance, game uint64 }

func (c *change) slot() slot { return slot{c.Stamp.Instance, c.Game} }

func (s slot) String() string { return fmt.Sprintf("%016x.%016x", s.instance, s.game) }

// writeOrder puts games before the profile that points at them, and removals
// last, so that a kill between any two leaves a game to resume.
func writeOrder(a, b *change) int {
	rank := func(c *change) int {
		switch {
		case c.Record != nil:
			return 0
		case c.Profile != nil:
			return 1
		}
		return 2
	}
	return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Stamp.Revision, b.Stamp.Revision))
}

func (c *change) apply(v *vault) error {
	if c.Profile != nil {
		return v.mergeProfile(*c.Profile)
	}
	return v.changeGame(*c)
}

func (c *change) putIn(journal Journal) {
	if body, err := json.Marshal(c); err == nil { // the disk's turn reports a bad record
		c.journaled = seal(body)
		journal.Put(c.slot().String(), c.journaled)
	}
}

// recoverJournal leaves alone an entry that it cannot read: a newer version of
// the game may have written it.
func (s *Store) recoverJournal() {
	for _, data := range s.options.Journal.All() {
		c := &change{journaled: data}
		if body, err := unseal(data); err == nil && json.Unmarshal(body, c) == nil {
			s.pending[c.slot()] = c
		}
	}
	_ = s.Flush() // it tells the player by news
}
