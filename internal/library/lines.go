package library

import (
	"cmp"
	"slices"

	"twenty48/core"
	"twenty48/internal/session"
)

// One game can have several lines of play: another move after an undo starts a new
// one, and so do two windows that play on from the same position. Each line is
// stored by itself. The records count the game once, by its best line.

// gameBits are the bits of an id that all lines of one game share.
const gameBits = 1<<40 - 1

// maxKeptLines is the number of earlier lines that a game can need: one for each of its results.
const maxKeptLines = 3

// LineID returns an id for another line of the game that has this id. The same
// two numbers always give the same id.
func LineID(id, variant uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15 // multiplying by it mixes all bits into the high ones
	return id ^ ((id^variant*odd)*odd&^gameBits | 1<<63)
}

func keptID(id uint64, slot int) uint64 { return LineID(id, uint64(slot)+1) }

// gameKey is the same for all lines of one game.
type gameKey struct{ id, seed uint64 }

func keyOf(g session.Summary) gameKey { return gameKey{g.ID & gameBits, g.Seed} }

// compareLines is positive if a is the better result. Of equal scores a finished
// line is better than an unfinished one, and an unassisted than an assisted one.
func compareLines(a, b session.Summary) int {
	return cmp.Or(compareResults(a, b), cmp.Compare(a.Top, b.Top), compareBools(a.Over, b.Over), compareBools(b.Assisted, a.Assisted))
}

// betterLine returns the better result, or of equals the first.
func betterLine(a, b session.Summary) session.Summary {
	if compareLines(b, a) > 0 {
		return b
	}
	return a
}

// compareResults is positive if a has the higher score. A race that is won goes
// before one that is not, and of two such the faster.
func compareResults(a, b session.Summary) int {
	if a.WonRace() && b.WonRace() {
		return cmp.Compare(b.PlayedMillis, a.PlayedMillis)
	}
	return cmp.Or(compareBools(a.WonRace(), b.WonRace()), cmp.Compare(a.Score, b.Score))
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// resultsAmong returns those of a game's lines that hold a result: the highest score
// or best time, the largest tile, and a finish without help. Of equals it takes the first.
func resultsAmong(lines []session.Summary) []session.Summary {
	score := slices.MaxFunc(lines, compareLines)
	tile := slices.MaxFunc(lines, func(a, b session.Summary) int { return cmp.Or(cmp.Compare(a.Top, b.Top), compareLines(a, b)) })
	clean := slices.IndexFunc(lines, func(g session.Summary) bool { return g.Over && !g.Assisted })
	return slices.DeleteFunc(slices.Clone(lines), func(g session.Summary) bool {
		return g.ID != score.ID && g.ID != tile.ID && (clean < 0 || g.ID != lines[clean].ID)
	})
}

// keptLine is an earlier line of the current game.
type keptLine struct {
	summary session.Summary
	base    Revision
}

// readKeptLines returns the earlier lines that are stored for a game.
func readKeptLines(storage Storage, game *core.Game) (kept []keptLine) {
	if !game.Notes.Assisted || !session.Summarize(game).MayCount() { // starting another line marks a game assisted
		return nil
	}
	for slot := range maxKeptLines {
		if line, base, err := storage.Game(keptID(game.Notes.ID, slot)); err == nil {
			kept = append(kept, keptLine{session.Summarize(line), base})
		}
	}
	return kept
}

func (c *Current) keptSummaries() (lines []session.Summary) {
	for _, line := range c.kept {
		lines = append(lines, line.summary)
	}
	return lines
}

// keepLine stores a copy of the line that a move has just replaced, if it holds a result
// that no kept line does.
func (c *Current) keepLine(record core.Record) {
	line := c.saved
	line.Assisted = line.Assisted || !line.Over // the player has seen what else could come of it
	results := resultsAmong(append(c.keptSummaries(), line))
	if !line.Counts() || !hasLine(results, line.ID) {
		return
	}
	slot := 0
	for hasLine(results, keptID(line.ID, slot)) {
		slot++
	}
	record.ID, record.Undone = keptID(line.ID, slot), 0
	if line.Assisted && !record.Assisted {
		record.Assisted, record.UnassistedScore = true, line.Score
	}
	line.Notes = record.Notes
	at := slices.IndexFunc(c.kept, func(old keptLine) bool { return old.summary.ID == record.ID })
	if at < 0 {
		at, c.kept = len(c.kept), append(c.kept, keptLine{})
	}
	// The summary is known, and to play a long line through again would hold up the move.
	c.kept[at].summary = c.library.saveRecord(Save{Record: record, Base: c.kept[at].base}, line)
}

// dropPassedLines removes the kept lines that no longer hold a result.
func (c *Current) dropPassedLines() {
	if len(c.kept) == 0 {
		return
	}
	results := resultsAmong(append([]session.Summary{c.saved}, c.keptSummaries()...))
	c.kept = slices.DeleteFunc(c.kept, func(line keptLine) bool {
		passed := !hasLine(results, line.summary.ID)
		if passed {
			c.library.drop(line.summary.ID, line.base)
		}
		return passed
	})
}

func hasLine(lines []session.Summary, id uint64) bool {
	return slices.ContainsFunc(lines, func(g session.Summary) bool { return g.ID == id })
}
