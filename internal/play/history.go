package play

import (
	"cmp"
	"slices"

	"twenty48/core"
)

// Summary is what lists show of a game. It describes the last recorded move,
// wherever undo has left the game.
type Summary struct {
	core.Notes
	Rules     core.Rules
	Origin    core.Origin
	Seed      uint64
	Score     int64
	Top       core.Tile
	Moves     int
	Won, Over bool
}

// Summarize describes a game.
func Summarize(game *core.Game) Summary {
	end := *game // seeking in the copy leaves the game where it is
	end.Seek(end.Len())
	record, state := end.Record(), end.State()
	return Summary{
		Notes: record.Notes, Rules: record.Rules, Origin: record.Origin, Seed: record.Seed,
		Score: state.Score, Top: state.Board.Top(), Moves: state.Moves, Won: end.Won(), Over: end.Over(),
	}
}

// Counts reports whether the game counts for best, top ten and statistics.
func (g Summary) Counts() bool { return g.Moves > 0 && Counts(g.Origin, g.Notes) }

// Peak returns the highest score that the game is known to have reached, which
// may have been before an undo.
func (g Summary) Peak() int64 { return max(g.Score, g.UnassistedScore) }

func (g Summary) untouched() bool { return g.Moves == 0 && g.Origin != core.Imported }

// Counts reports whether games of this kind count for best, top ten and statistics.
func Counts(origin core.Origin, notes core.Notes) bool {
	own := origin == core.Ordinary || origin == core.GivenSeed || origin == core.Daily
	return own && !notes.Autoplayed
}

// History is a list of games, the newest first.
type History []Summary

// History returns the games that are finished or put aside. It reads storage,
// so keep the result rather than asking again.
func (s *Session) History() History {
	history := s.stored()
	return slices.DeleteFunc(history, func(g Summary) bool {
		return g.untouched() || s.playing(g.ID) && !g.Over
	})
}

// stored lists every game, and raises any best score that is below one of them.
func (s *Session) stored() History {
	history := History(s.world.Storage.Summaries())
	history.sort()
	for _, g := range history {
		s.credit(g)
	}
	return history
}

// credit raises the best score to a game's, if the game counts.
func (s *Session) credit(g Summary) {
	if g.Counts() && g.Peak() > s.BestUnder(g.Rules) {
		s.changeProfile(Profile{Standings: map[core.Rules]Standing{g.Rules: {Best: g.Peak()}}})
	}
}

func (h History) sort() {
	slices.SortFunc(h, func(a, b Summary) int {
		return cmp.Or(cmp.Compare(b.StartedUnix, a.StartedUnix), cmp.Compare(a.ID, b.ID))
	})
}

// recoverProfile rebuilds from the games what a lost profile knew of them.
func (s *Session) recoverProfile() {
	var recovered Profile
	for _, g := range slices.Backward(s.stored()) {
		recovered.Merge(Profile{Last: g.ID, Standings: map[core.Rules]Standing{g.Rules: {Current: g.ID}}})
	}
	recovered.Merge(s.profile) // an import may have come before the first start
	s.changeProfile(recovered)
}

// counting returns the games that count under some rules.
func (h History) counting(rules core.Rules) History {
	return slices.DeleteFunc(slices.Clone(h), func(g Summary) bool { return g.Rules != rules || !g.Counts() })
}

// ByScore returns the games that count under some rules, the best first. Of equals,
// the older ranks higher.
func (h History) ByScore(rules core.Rules) []Summary {
	games := h.counting(rules)
	slices.Reverse(games)
	slices.SortStableFunc(games, func(a, b Summary) int { return cmp.Compare(b.Peak(), a.Peak()) })
	return games
}

// TopTen returns the first ten of ByScore.
func (h History) TopTen(rules core.Rules) []Summary {
	games := h.ByScore(rules)
	return games[:min(10, len(games))]
}
