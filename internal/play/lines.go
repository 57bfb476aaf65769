package play

import (
	"cmp"
	"slices"

	"twenty48/core"
)

// One game can have several lines of play: another move after an undo starts a new
// one, and so do two windows that play on from the same position. Each line is
// stored by itself. The records count the game once, by its best line.

// gameBits are the bits of an id that all lines of one game share.
const gameBits = 1<<40 - 1

// mostKeptLines is what resultsAmong can choose.
const mostKeptLines = 3

// LineID returns an id for another line of the game that has this id. The same
// two numbers always give the same id.
func LineID(id, variant uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15 // multiplying by it mixes all bits into the high ones
	return id ^ ((id^variant*odd)*odd&^gameBits | 1<<63)
}

func keptID(id uint64, slot int) uint64 { return LineID(id, uint64(slot)+1) }

// gameKey is the same for all lines of one game.
type gameKey struct{ id, seed uint64 }

func (g Summary) game() gameKey { return gameKey{g.ID & gameBits, g.Seed} }

// compareLines is positive if a is the better result. Of equal scores a finished
// line is better than an unfinished one, and an unassisted than an assisted one.
func compareLines(a, b Summary) int {
	return cmp.Or(compareResults(a, b), cmp.Compare(a.Top, b.Top), compareBools(a.Over, b.Over), compareBools(b.Assisted, a.Assisted))
}

// compareResults is positive if a has the higher score. A race that is won goes
// before one that is not, and of two such the faster.
func compareResults(a, b Summary) int {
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
func resultsAmong(lines []Summary) []Summary {
	score := slices.MaxFunc(lines, compareLines)
	tile := slices.MaxFunc(lines, func(a, b Summary) int { return cmp.Or(cmp.Compare(a.Top, b.Top), compareLines(a, b)) })
	clean := slices.IndexFunc(lines, func(g Summary) bool { return g.Over && !g.Assisted })
	return slices.DeleteFunc(slices.Clone(lines), func(g Summary) bool {
		return g.ID != score.ID && g.ID != tile.ID && (clean < 0 || g.ID != lines[clean].ID)
	})
}

// keptLines returns the earlier lines that are stored for a game.
func (l *Library) keptLines(game Summary) (kept []Summary) {
	if !game.Assisted || !game.mayCount() { // starting another line marks a game assisted
		return nil
	}
	for slot := range mostKeptLines {
		if line, err := l.Stored(keptID(game.ID, slot)); err == nil {
			kept = append(kept, Summarize(line))
		}
	}
	return kept
}

// keepLine stores a copy of the current line, which a move is about to replace, if
// it holds a result that no kept line does.
func (s *Session) keepLine() {
	line := Summarize(s.Game())
	if !line.Counts() {
		return
	}
	line.Assisted = line.Assisted || !line.Over // the player has seen what else could come of it
	results := resultsAmong(append(slices.Clone(s.kept), line))
	if !hasLine(results, line.ID) {
		return
	}
	slot := 0
	for hasLine(results, keptID(line.ID, slot)) {
		slot++
	}
	record := s.Game().Record()
	record.ID, record.Undone = keptID(line.ID, slot), 0
	kept, err := core.NewGame(record)
	if err != nil {
		panic(err) // it is the record of the game in play
	}
	if line.Assisted {
		kept.Assist()
	}
	s.library.save(kept)
	s.kept = append(slices.DeleteFunc(s.kept, func(g Summary) bool { return g.ID == record.ID }), Summarize(kept))
}

// dropPassedLines removes the kept lines that no longer hold a result.
func (s *Session) dropPassedLines() {
	if len(s.kept) == 0 {
		return
	}
	results := resultsAmong(append([]Summary{s.library.currentSummary}, s.kept...))
	for _, line := range s.kept {
		if !hasLine(results, line.ID) {
			s.library.world.Storage.RemoveGame(line.ID)
		}
	}
	s.kept = slices.DeleteFunc(s.kept, func(g Summary) bool { return !hasLine(results, g.ID) })
}

func hasLine(lines []Summary, id uint64) bool {
	return slices.ContainsFunc(lines, func(g Summary) bool { return g.ID == id })
}
