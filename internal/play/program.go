package play

import (
	"cmp"
	"maps"
	"slices"
)

// ProgramMarkLimit is the most games that are remembered as a program's.
const ProgramMarkLimit = 1000

// ProgramMarks holds the games that a leaderboard lists as a program's. The released
// replay has no room for such a mark, so the profile keeps it. The key is the game's
// seed, which neither undo nor a new id changes, and the value is the game's start.
type ProgramMarks map[uint64]int64

// merge adds marks, and forgets those of the oldest games beyond the limit.
func (m *ProgramMarks) merge(changes ProgramMarks) {
	if len(changes) == 0 {
		return
	}
	if *m == nil {
		*m = ProgramMarks{}
	}
	marks := *m
	maps.Copy(marks, changes)
	if len(marks) <= ProgramMarkLimit {
		return
	}
	newestFirst := slices.SortedFunc(maps.Keys(marks), func(a, b uint64) int { return cmp.Or(cmp.Compare(marks[b], marks[a]), cmp.Compare(a, b)) })
	for _, seed := range newestFirst[ProgramMarkLimit:] {
		delete(marks, seed)
	}
}

// IsProgramGame reports whether the game with that seed and start is a program's. A game
// so old that its mark may have been forgotten counts as one.
func (l *Library) IsProgramGame(seed uint64, startedUnix int64) bool {
	marks := l.profile.Programs
	if _, marked := marks[seed]; marked || len(marks) < ProgramMarkLimit {
		return marked
	}
	return startedUnix <= slices.Min(slices.Collect(maps.Values(marks)))
}

// MarkProgramGame marks the game with that seed and start as a program's for good.
func (l *Library) MarkProgramGame(seed uint64, startedUnix int64) {
	if _, marked := l.profile.Programs[seed]; !marked {
		l.changeProfile(Profile{Programs: ProgramMarks{seed: startedUnix}})
	}
}

// NoteProgramHint notes that a program has been given a hint during the current game,
// for whatever board. A game that is finished, or can no longer rank, needs no mark.
func (s *Session) NoteProgramHint() {
	if game := s.library.currentSummary; game.canBeMarked() {
		s.library.MarkProgramGame(game.Seed, game.StartedUnix)
	}
}
