package play

import (
	"cmp"
	"slices"

	"twenty48/core"
)

// History is a list of games, the newest first.
type History []Summary

// History returns the games that are finished or put aside. It reads storage,
// so keep the result rather than asking again.
func (l *Library) History() History {
	return slices.DeleteFunc(l.summaries(), func(g Summary) bool {
		return g.untouched() || l.isCurrent(g.ID) && !g.Over
	})
}

func (h History) sort() {
	slices.SortFunc(h, func(a, b Summary) int {
		return cmp.Or(cmp.Compare(b.StartedUnix, a.StartedUnix), cmp.Compare(a.ID, b.ID))
	})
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
