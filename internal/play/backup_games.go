package play

import (
	"fmt"
	"slices"

	"twenty48/core"
	"twenty48/internal/problem"
)

// backupGame is a backup's game with its place among the player's own.
type backupGame struct {
	backupID uint64
	record   core.Record // as it is to be stored, with the id that it has here
	summary  Summary
	effect   effect
}

// effect is what an incoming game does to the games already held.
type effect int

const (
	isNew     effect = iota
	isKnown          // a held game has all that it has
	addsMoves        // a held game is an earlier state of it
	addsMarks        // a held game has its moves, but not its marks
)

// A game whose id is taken by other moves gets a sibling id, which differs only
// in the top byte. That way it is known again on whichever install it turns up.
const (
	siblings    = 256
	siblingStep = 1 << 56
)

// placeGames checks a backup's games and decides what becomes of each.
func placeGames(games []core.Record, held map[uint64]core.Record) ([]backupGame, error) {
	incoming := make([]backupGame, len(games))
	taken := make(map[uint64]bool, len(games))
	var unknown, idTaken []*backupGame
	for i, record := range games {
		game, err := core.NewGame(record)
		if err != nil {
			return nil, problem.New("game {0} of the backup: {1}", i+1, err)
		}
		incoming[i] = backupGame{backupID: record.ID, record: record, summary: Summarize(game)}
		if !incoming[i].matchHeld(record.ID, held, taken) {
			unknown = append(unknown, &incoming[i])
		}
	}
	// Each round leaves to the next only those that cannot keep their own id.
	for _, a := range unknown {
		if !a.trySiblings(a.matchHeld, held, taken) && !a.takeFreeID(a.backupID, held, taken) {
			idTaken = append(idTaken, a)
		}
	}
	for _, a := range idTaken {
		if !a.trySiblings(a.takeFreeID, held, taken) {
			return nil, problem.New("the game {0} has more than {1} versions", fmt.Sprintf("%016x", a.backupID), siblings)
		}
	}
	return incoming, nil
}

// placement tries to give an incoming game an id, and adds that to taken if it does.
type placement func(id uint64, held map[uint64]core.Record, taken map[uint64]bool) bool

func (a *backupGame) trySiblings(place placement, held map[uint64]core.Record, taken map[uint64]bool) bool {
	for n := range uint64(siblings) {
		if place(a.backupID+n*siblingStep, held, taken) {
			return true
		}
	}
	return false
}

// takeFreeID is the placement under an id that is free.
func (a *backupGame) takeFreeID(id uint64, held map[uint64]core.Record, taken map[uint64]bool) bool {
	if _, have := held[id]; have || taken[id] || id == 0 {
		return false
	}
	a.record.ID, a.summary.ID, taken[id] = id, id, true
	return true
}

// matchHeld is the placement as an earlier or later state of a held game.
func (a *backupGame) matchHeld(id uint64, held map[uint64]core.Record, taken map[uint64]bool) bool {
	ours, have := held[id]
	if !have || taken[id] {
		return false
	}
	switch theirs := a.record; {
	case leadsTo(theirs, ours):
		a.record, a.effect = withMarksOf(theirs, ours), isKnown
		if a.record.Notes != ours.Notes {
			a.effect = addsMarks
			game, err := core.NewGame(a.record)
			if err != nil {
				a.record, a.effect = theirs, isNew // the held game is beyond use
				return false
			}
			a.summary = Summarize(game)
		}
	case leadsTo(ours, theirs):
		a.record, a.effect = withMarksOf(ours, theirs), addsMoves
	default:
		return false
	}
	a.record.ID, taken[id] = id, true
	a.summary.Notes = a.record.Notes
	return true
}

// leadsTo reports whether later is the same game as earlier, with the same moves
// and perhaps more.
func leadsTo(earlier, later core.Record) bool {
	return earlier.Rules == later.Rules && earlier.Origin == later.Origin && earlier.Seed == later.Seed &&
		earlier.Start == later.Start && earlier.StartScore == later.StartScore &&
		len(earlier.Moves) <= len(later.Moves) && slices.Equal(earlier.Moves, later.Moves[:len(earlier.Moves)]) &&
		slices.Equal(earlier.Spawns, later.Spawns[:min(len(later.Spawns), len(earlier.Moves))])
}

// withMarksOf adds to a game the marks of an earlier state, since they are for good.
func withMarksOf(earlier, game core.Record) core.Record {
	if earlier.Assisted && !game.Assisted {
		game.Assisted, game.UnassistedScore = true, earlier.UnassistedScore
	}
	game.Autoplayed = game.Autoplayed || earlier.Autoplayed
	return game
}
