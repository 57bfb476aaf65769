package play

import (
	"fmt"
	"slices"

	"twenty48/core"
)

// arrival is a backup's game with its place among the player's own.
type arrival struct {
	backupID uint64
	record   core.Record // as it is to be stored, with the id that it has here
	summary  Summary
	fate     fate
}

// fate is what an arrival does to the games already held.
type fate int

const (
	isNew     fate = iota
	isKnown        // a held game has all that it has
	addsMoves      // a held game is an earlier state of it
	addsMarks      // a held game has its moves, but not its marks
)

// A game whose id is taken by other moves gets a sibling id, which differs only
// in the top byte. That way it is known again on whichever install it turns up.
const (
	siblings    = 256
	siblingStep = 1 << 56
)

// placeGames checks a backup's games and decides what becomes of each.
func placeGames(games []core.Record, held map[uint64]core.Record) ([]arrival, error) {
	arrivals := make([]arrival, len(games))
	taken := make(map[uint64]bool, len(games))
	var strangers, homeless []*arrival
	for i, record := range games {
		game, err := core.NewGame(record)
		if err != nil {
			return nil, fmt.Errorf("game %d of the backup: %w", i+1, err)
		}
		arrivals[i] = arrival{backupID: record.ID, record: record, summary: Summarize(game)}
		if !arrivals[i].join(record.ID, held, taken) {
			strangers = append(strangers, &arrivals[i])
		}
	}
	// Each round leaves to the next only those that cannot keep their own id.
	for _, a := range strangers {
		if !a.trySiblings(a.join, held, taken) && !a.settle(a.backupID, held, taken) {
			homeless = append(homeless, a)
		}
	}
	for _, a := range homeless {
		if !a.trySiblings(a.settle, held, taken) {
			return nil, fmt.Errorf("the game %016x has more than %d versions", a.backupID, siblings)
		}
	}
	return arrivals, nil
}

// placement tries to give an arrival an id, and adds that to taken if it does.
type placement func(id uint64, held map[uint64]core.Record, taken map[uint64]bool) bool

func (a *arrival) trySiblings(place placement, held map[uint64]core.Record, taken map[uint64]bool) bool {
	for n := range uint64(siblings) {
		if place(a.backupID+n*siblingStep, held, taken) {
			return true
		}
	}
	return false
}

// settle is the placement under an id that is free.
func (a *arrival) settle(id uint64, held map[uint64]core.Record, taken map[uint64]bool) bool {
	if _, have := held[id]; have || taken[id] || id == 0 {
		return false
	}
	a.record.ID, a.summary.ID, taken[id] = id, id, true
	return true
}

// join is the placement as an earlier or later state of a held game.
func (a *arrival) join(id uint64, held map[uint64]core.Record, taken map[uint64]bool) bool {
	ours, have := held[id]
	if !have || taken[id] {
		return false
	}
	switch theirs := a.record; {
	case leadsTo(theirs, ours):
		a.record, a.fate = withMarksOf(theirs, ours), isKnown
		if a.record.Notes != ours.Notes {
			a.fate = addsMarks
			game, err := core.NewGame(a.record)
			if err != nil {
				a.record, a.fate = theirs, isNew // the held game is beyond use
				return false
			}
			a.summary = Summarize(game)
		}
	case leadsTo(ours, theirs):
		a.record, a.fate = withMarksOf(ours, theirs), addsMoves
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
