package library

import (
	"maps"
	"slices"

	"twenty48/core"
	"twenty48/internal/daily"
)

// What the current game does about other windows and tabs that share its storage.

// Leave stops the clock and hands the game over, as the player turns to something else.
func (c *Current) Leave() {
	c.Pause()
	c.release(c.Game().Record())
}

// CatchUp takes in what other instances have stored. It shows the current game as far as
// another has played it, and again once that has left it. Done is called after that.
func (c *Current) CatchUp(done func()) {
	l := c.library
	c.takeEvents()
	c.reread(func(Storage, uint64) {}, func() {
		c.reread(Storage.AwaitHandover, func() {
			l.readProfile(func() { c.followGameInProgress(done) })
			l.readRest()
		})
	})
}

// reread reads the current game after wait, and goes on from there unless it has been
// played here meanwhile.
func (c *Current) reread(wait func(Storage, uint64), done func()) {
	id, changes, standings := c.saved.ID, c.changes, maps.Clone(c.library.profile.Standings)
	c.library.read(func(storage Storage) func() {
		wait(storage, id)
		theirs, found, err := readForPlay(storage, id, standings)
		return func() {
			c.takeEvents() // if our own moves have just been given a new id, we go on with them
			if err == nil && c.changes == changes && !c.ClockRuns() {
				c.adopt(theirs, found)
			}
			done()
		}
	})
}

// adopt goes on from the stored state of the current game.
func (c *Current) adopt(theirs *core.Game, found stored) {
	a, b := c.Game().Record(), theirs.Record()
	if a.Notes == b.Notes && a.Undone == b.Undone && slices.Equal(a.Moves, b.Moves) && slices.Equal(a.Uses, b.Uses) {
		c.base = found.base
	} else {
		c.show(theirs, found)
	}
}

// followGameInProgress leaves a game without a move for the one that another instance has
// begun under the same rules.
func (c *Current) followGameInProgress(done func()) {
	id, unplayed := c.library.profile.Standings[c.saved.Rules].Current, c.saved.ID
	if !c.Mode().Own || !c.saved.Untouched() || id == unplayed {
		done()
		return
	}
	c.open(id, func(game *core.Game, found stored, err error) {
		if err == nil && c.saved.ID == unplayed && c.saved.Untouched() && game.Len() > 0 && !game.Over() {
			c.show(game, found)
		}
		done()
	})
}

// Events returns what storage has to tell the player, after acting on it.
func (c *Current) Events() []Event {
	c.takeEvents()
	events := c.events
	c.events = nil
	return events
}

func (c *Current) takeEvents() {
	l := c.library
	for _, event := range l.world.Storage.Events() {
		c.events = append(c.events, event)
		switch event.Kind {
		case Forked:
			c.followFork(event.From, event.To)
		case Restored, Recovered: // a spare copy may be older than the games
			l.WithHistory(l.recoverProfile)
		default:
		}
	}
}

// followFork goes over to the new id that storage has given one of our games.
func (c *Current) followFork(from, to uint64) {
	l := c.library
	if l.profile.Previous == from {
		l.changeProfile(Profile{Previous: to})
	}
	if c.saved.ID == from {
		c.Game().Notes.ID, c.stored = to, stored{} // the kept lines stay with the other instance's
		if day, isDaily := daily.DayOf(c.Game().Record()); isDaily && c.ended {
			l.changeProfile(Profile{FirstTries: map[daily.Day]Finish{day: {to, c.endedAt - 1}}}) // in place of our own finish alone
		}
		c.save()
	}
	// The history has our moves under the old id.
	delete(l.unread.games, from)
	l.readRest()
}
