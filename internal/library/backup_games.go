package library

import (
	"fmt"
	"slices"

	"twenty48/core"
	"twenty48/internal/problem"
	"twenty48/internal/session"
)

// backupGame is what an import remembers of a backup's game: not its moves, but
// its place among the player's own games.
type backupGame struct {
	backupID uint64
	summary  session.Summary // once the game is placed, it has the id that the game gets here
	matches  []match
	effect   effect
}

// describes reports whether a record seems to be the one that was checked.
func (g backupGame) describes(record core.Record) bool {
	return record.ID == g.backupID && record.Seed == g.summary.Seed && len(record.Moves) == g.summary.Moves
}

// effect is what a backup's game does to the games already held.
type effect int

const (
	isNew          effect = iota
	changesNothing        // a held game has all that it has, or it is not worth keeping
	addsMoves             // a held game is an earlier state of it
	addsMarks             // a held game has its moves, but not its marks
)

// match is a held game that is an earlier or later state of a backup's game.
type match struct {
	notes  core.Notes // of the two combined, with the held game's id
	effect effect
}

// A game whose id is taken by other moves gets a sibling id, which differs only
// in the top byte. That way it is known again on whichever install it turns up.
const (
	siblings    = 256
	siblingStep = 1 << 56
)

// heldGames is the player's games, of which only the ids are in memory.
type heldGames struct {
	storage Storage
	ids     map[uint64]bool
	taken   map[uint64]bool // the ids that the backup's games have been given
}

func openHeldGames(storage Storage) (heldGames, error) {
	ids, err := storage.GameIDs()
	if err != nil {
		return heldGames{}, unreadable(err)
	}
	held := heldGames{storage, make(map[uint64]bool, len(ids)), map[uint64]bool{}}
	for _, id := range ids {
		held.ids[id] = true
	}
	return held, nil
}

// matching compares a game with those held under its own id and then its siblings.
func (held heldGames) matching(theirs core.Record) (matches []match, err error) {
	for n := range uint64(siblings) {
		id := theirs.ID + n*siblingStep
		if !held.ids[id] {
			continue
		}
		ours, found, err := readRecord(held.storage, id)
		if err != nil {
			return nil, err
		}
		if combined, effect := combine(theirs, ours); found && effect != isNew {
			combined.ID = id
			matches = append(matches, match{combined.Notes, effect})
		}
	}
	return matches, nil
}

func readRecord(storage Storage, id uint64) (record core.Record, found bool, err error) {
	for record, err := range storage.Records(id) {
		return record, err == nil, err
	}
	return core.Record{}, false, nil
}

// place gives each game an id and an effect. No two get the same id, and a
// game that can keep its own goes before one that would take it as a sibling.
func (held heldGames) place(games []backupGame) error {
	taken := held.taken
	left := make([]*backupGame, len(games))
	for i := range games {
		left[i] = &games[i]
	}
	left = slices.DeleteFunc(left, func(g *backupGame) bool {
		return len(g.matches) > 0 && g.matches[0].notes.ID == g.backupID && g.takeMatch(g.matches[:1], taken)
	})
	left = slices.DeleteFunc(left, func(g *backupGame) bool { return g.takeMatch(g.matches, taken) || g.takeFreeID(1, held) })
	for _, g := range left {
		if err := g.takeSibling(held); err != nil {
			return err
		}
	}
	return nil
}

// takeSibling places a game as a new one, under any free id of its siblings'.
func (g *backupGame) takeSibling(held heldGames) error {
	if !g.takeFreeID(siblings, held) {
		return problem.New("the game {0} has more than {1} versions", fmt.Sprintf("%016x", g.backupID), siblings)
	}
	return nil
}

// takeMatch places a game with the first of some matches that no other has taken.
func (g *backupGame) takeMatch(matches []match, taken map[uint64]bool) bool {
	for _, m := range matches {
		if !taken[m.notes.ID] {
			g.summary.Notes, g.effect, taken[m.notes.ID] = m.notes, m.effect, true
			return true
		}
	}
	return false
}

// takeFreeID places a game as a new one. It tries so many ids, beginning with its own.
func (g *backupGame) takeFreeID(tries uint64, held heldGames) bool {
	for n := range tries {
		if id := g.backupID + n*siblingStep; id != 0 && !held.ids[id] && !held.taken[id] {
			g.summary.ID, held.taken[id] = id, true
			return true
		}
	}
	return false
}

// combine returns the later of two states of a game, with the marks of both, and
// what that does to ours. If they are different games it returns theirs and isNew.
func combine(theirs, ours core.Record) (core.Record, effect) {
	switch {
	case LeadsTo(theirs, ours):
		combined := withMarksOf(theirs, ours)
		if combined.Notes == ours.Notes {
			return ours, changesNothing
		}
		return combined, addsMarks
	case LeadsTo(ours, theirs):
		return withMarksOf(ours, theirs), addsMoves
	}
	return theirs, isNew
}

// LeadsTo reports whether later is the same game as earlier, with the same moves
// and power-ups, and perhaps more.
func LeadsTo(earlier, later core.Record) bool {
	shared := later.UpTo(len(earlier.Moves))
	if used := len(earlier.Uses); len(shared.Uses) > used && shared.Uses[used].At == len(earlier.Moves) {
		shared.Uses = shared.Uses[:used] // the others were still to come
	}
	return earlier.Rules == later.Rules && earlier.Origin == later.Origin && earlier.Seed == later.Seed &&
		earlier.Start == later.Start && earlier.StartScore == later.StartScore &&
		slices.Equal(earlier.Moves, shared.Moves) && slices.Equal(earlier.Spawns, shared.Spawns) && slices.Equal(earlier.Uses, shared.Uses)
}

// withMarksOf adds to a game the marks of an earlier state, since they are for good.
func withMarksOf(earlier, game core.Record) core.Record {
	if earlier.Assisted && !game.Assisted {
		game.Assisted, game.UnassistedScore = true, earlier.UnassistedScore
	}
	game.Autoplayed = game.Autoplayed || earlier.Autoplayed
	return game
}
