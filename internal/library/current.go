package library

import (
	"slices"

	"twenty48/core"
	"twenty48/internal/session"
)

// Current is the session on the first screen, tied to the library: each change to it is
// saved, and its game can be exchanged for another.
type Current struct {
	*session.Session
	library *Library

	stored          // what storage had of the game when it was opened
	arriving stored // the same for the game that is being loaded into the session
	saved    session.Summary
	inUse    bool // it has been changed since it was opened or left
	changes  int  // counts them

	ended   bool      // the game's last move was played here, or its time ran out here
	endedAt int64     // when a daily game did, in milliseconds since 1970
	top     core.Tile // the largest tile that the game has had
	split   Split     // the latest

	behind     bool // another game holds the best score, which this one has yet to pass
	milestones Milestones

	events     []Event // from storage, not yet told
	newInstall bool    // there was no data before this start
	chosen     bool    // the opening asked for a seed or rules
}

// stored is what goes with a game that is opened for play. It is zero for a new game.
type stored struct {
	base   Revision
	notes  core.Notes
	undone int
	kept   []keptLine
	// yields says that another unfinished game is the one in progress under the same rules.
	yields bool
}

// Library returns the player's stored games, records and settings.
func (c *Current) Library() *Library { return c.library }

// observe saves each change. It is the session's first observer, so the others find the
// library up to date.
func (c *Current) observe(change session.Change) {
	if change.Kind != session.Noted {
		c.milestones = Milestones{}
	}
	switch {
	case change.Kind == session.Blocked, change.Kind == session.Dealt && change.Replaced == nil:
		return
	case change.Kind == session.Dealt:
		c.exchange(*change.Replaced)
		return
	case change.Replaced != nil:
		c.keepLine(*change.Replaced)
	}
	best, top, fastest := c.Best(), c.library.topKnown(), c.library.FastestUnder(c.saved.Rules) // before the save changes them
	c.inUse = true
	c.save()
	if change.Kind == session.Moved && !change.Redone || change.Kind == session.Jumped || change.Use != nil {
		c.ended = change.Ends
		c.noteSplit(fastest)
		c.noteMilestones(best, top)
		c.noteFirstTry()
		c.dropPassedLines()
	}
}

// exchange puts away the game that was left, and saves the one that has taken its place.
func (c *Current) exchange(left core.Record) {
	l, notes := c.library, &c.Game().Notes
	isNew := notes.ID == 0
	if isNew {
		l.name(notes)
	}
	switch {
	case left.ID == 0:
	case left.ID == notes.ID:
		c.release(left)
	case c.saved.Untouched():
		l.drop(left.ID, c.base)
	default:
		c.release(left)
		if !left.Autoplayed {
			l.changeProfile(Profile{Previous: left.ID})
		}
	}
	c.stored, c.arriving, c.inUse = c.arriving, stored{}, false
	isAsStored := *notes == c.notes && c.Game().Record().Undone == c.undone
	notes.KeptGoing = notes.KeptGoing || c.Game().Won() // the win of a game that arrives won has been announced
	if isAsStored {
		c.noteSaved(l.summarize(c.Game())) // to write it again would bring it back if it has just been removed
	} else {
		c.save()
	}
	c.ended, c.top, c.split, c.behind = false, c.saved.Top, Split{}, c.saved.Peak() < c.Best()
	if isNew && !c.Mode().Counts && c.saved.Origin != core.Position { // a set-up board has a seed of its own
		c.Analyse(c.Game())
	}
}

// name gives a new game its id, and its date unless it has one that can be true.
func (l *Library) name(notes *core.Notes) {
	notes.ID = l.newID()
	if now := l.nowUnix(); notes.StartedUnix == 0 || notes.StartedUnix > now {
		notes.StartedUnix = now
	}
}

// release tells storage that no more saves of a game follow.
func (c *Current) release(game core.Record) {
	if c.inUse {
		c.inUse = false
		c.library.world.Storage.SaveGame(Save{Record: game, Base: c.base})
	}
}

func (c *Current) save() { c.noteSaved(c.library.save(c.Game(), c.base, c.inUse)) }

// noteSaved raises the records to the game's, and makes it the one played last.
// Only an unfinished game of the player's own becomes the one in progress under its rules.
func (c *Current) noteSaved(g session.Summary) {
	l := c.library
	c.saved, c.changes = g, c.changes+1

	changes, standing := Profile{Last: g.ID}, resultOf(g)
	if c.Mode().Own && !g.Over && !c.yields {
		changes.Own, standing.Current = g.ID, g.ID
		if played := l.profile.Standings[g.Rules].Played; g.Moves > 0 && played != g.ID {
			standing.Played, standing.Previous = g.ID, played
		}
	}
	if g.Counts() || standing.Current != 0 {
		changes.addStanding(&l.profile, g.Rules, standing)
	}
	l.changeProfile(changes)
}

// Best returns the best score under the current rules.
func (c *Current) Best() int64 { return c.library.BestUnder(c.Game().Rules()) }

// NewBest reports whether the game has just ended with a higher score than any
// other, or a race with a better time.
func (c *Current) NewBest() bool {
	end := c.saved
	switch {
	case !c.ended || !c.Over() || !end.Counts():
		return false
	case end.Rules.Race:
		return end.Won && c.split.Tile == end.Top && c.split.IsBest()
	case end.Score == 0 || end.Score < c.Best():
		return false
	}
	// Only a game that holds the best has to ask the history whether another got there first.
	history, loaded := c.library.History()
	return loaded && !slices.ContainsFunc(history, func(g session.Summary) bool {
		return g.Score >= end.Score && g.ID != end.ID && g.Rules == end.Rules && g.Counts()
	})
}

// Status returns the game's latest split, or else its mode's line, with the assisted
// mark if it has that.
func (c *Current) Status(w session.Words) string {
	status := c.Mode().Status(w, c.Game())
	if split, ok := c.Split(); ok {
		status = split.Text(w)
	}
	if c.saved.Assisted && c.saved.MayCount() {
		return session.Dotted(status, w.T("Assisted"))
	}
	return status
}
