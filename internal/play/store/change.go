package store

import (
	"cmp"
	"fmt"

	"twenty48/core"
	"twenty48/internal/play"
)

// stamp names one version of a stored game.
type stamp struct {
	Instance uint64 `json:"instance,string"`
	Revision uint64 `json:"revision"`
}

// change is a write on its way to the disk: to the profile, the theme or a game.
// It is safe to apply twice.
type change struct {
	Stamp   stamp         `json:"stamp"`
	Profile *play.Profile `json:"profile,omitempty"`
	Game    uint64        `json:"game,omitempty,string"`
	Base    stamp         `json:"base,omitzero"`    // the version that the change builds on
	Record  *core.Record  `json:"record,omitempty"` // nil removes the game

	theme     *[]byte
	added     bool                         // by AddGame
	summary   func() (play.Summary, error) // of Record, worked out at most once
	journaled []byte
}

// slot is what a change replaces while it waits: only the newest in each matters.
type slot struct {
	instance, game uint64
	theme          bool
}

func (c *change) slot() slot { return slot{c.Stamp.Instance, c.Game, c.theme != nil} }

func (s slot) String() string { return fmt.Sprintf("%016x.%016x", s.instance, s.game) }

// writeOrder puts games and theme before the profile that points at them, and
// removals last, so that a kill between any two leaves a game to resume.
func writeOrder(a, b *change) int {
	rank := func(c *change) int {
		switch {
		case c.Record != nil, c.theme != nil:
			return 0
		case c.Profile != nil:
			return 1
		}
		return 2
	}
	return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Stamp.Revision, b.Stamp.Revision))
}

func (c *change) apply(v *vault) error {
	switch {
	case c.Profile != nil:
		return v.mergeProfile(*c.Profile)
	case c.theme != nil:
		return v.changeTheme(*c.theme)
	}
	return v.changeGame(*c)
}
