package library

import (
	"twenty48/core"
	"twenty48/internal/session"
)

// ImportGame goes over to a copy of a game from outside, which counts for no record. If
// a stored game has the very same moves, as after an earlier import that was not played
// on, it goes to that one instead.
func (c *Current) ImportGame(game *core.Game, done func(error)) {
	record := game.Record()
	c.library.findStored(record, func(id uint64) {
		if id == 0 {
			c.Load(importedCopy(record))
			done(nil)
			return
		}
		c.open(id, func(known *core.Game, found stored, err error) {
			if err == nil {
				known.Seek(known.Len() - record.Undone)
				c.resume(known, found)
			}
			done(err)
		})
	})
}

// AddGame is ImportGame where no game is being played. The next start goes on with it.
func (l *Library) AddGame(game *core.Game, done func(error)) {
	c := l.newCurrent()
	c.resumeLast()
	c.ImportGame(game, done)
}

func importedCopy(record core.Record) *core.Game {
	record.ID, record.Origin = 0, core.Imported
	return session.Replay(record)
}

// findStored gives done the id of the player's own game that a record is, or of an
// imported copy with the same moves, or 0.
func (l *Library) findStored(record core.Record, done func(id uint64)) {
	isAlike := func(g session.Summary) bool {
		return g.Seed == record.Seed && g.Moves == len(record.Moves) && (g.Origin == core.Imported || g.StartedUnix == record.StartedUnix)
	}
	l.WithHistory(func(history History) {
		alike := history.Where(isAlike)
		l.read(func(storage Storage) func() {
			for _, g := range alike {
				wanted := record
				if g.Origin == core.Imported {
					wanted.Origin = core.Imported
				}
				if game, _, err := storage.Game(g.ID); err == nil && LeadsTo(game.Record(), wanted) && LeadsTo(wanted, game.Record()) {
					return func() { done(g.ID) }
				}
			}
			return func() {
				if len(l.history.games.Where(isAlike)) > len(alike) { // an earlier import has come through meanwhile
					l.findStored(record, done)
				} else {
					done(0)
				}
			}
		})
	})
}

// TakeOver brings in what the original web game left, either of which may be missing. It
// does nothing unless this install had no data at the start. If the opening chose a game,
// that one stays the current one.
func (c *Current) TakeOver(game *core.Game, best int64) {
	if !c.newInstall {
		return
	}
	c.newInstall = false
	l := c.library
	switch {
	case game == nil:
	case c.chosen || !c.saved.Untouched():
		kept := importedCopy(game.Record())
		l.name(&kept.Notes)
		l.save(kept, Revision{}, false)
	default:
		c.Load(importedCopy(game.Record()))
	}
	l.changeProfile(Profile{Standings: map[core.Rules]Standing{session.UsualRules(): {Best: max(0, best)}}})
}
