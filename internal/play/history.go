package play

import (
	"cmp"
	"slices"

	"twenty48/core"
)

// History is a list of games, the newest first.
type History []Summary

// History returns every game, the one in progress too. It reads storage, so keep the
// result rather than asking again.
func (l *Library) History() History { return slices.DeleteFunc(l.summaries(), Summary.untouched) }

// WholeHistory is History that waits for games that storage has yet to index.
func (l *Library) WholeHistory() History {
	return slices.DeleteFunc(l.withCurrent(l.world.Storage.AllSummaries()), Summary.untouched)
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

// ByScore returns the lines of play that count under some rules, the best first. Of
// equals, the older ranks higher.
func (h History) ByScore(rules core.Rules) []Summary {
	lines := h.counting(rules)
	slices.Reverse(lines)
	slices.SortStableFunc(lines, func(a, b Summary) int {
		return cmp.Or(compareResults(b, a), cmp.Compare(a.StartedUnix, b.StartedUnix), compareLines(b, a))
	})
	return lines
}

// TopTen returns the ten best games under some rules, each by its best line. Of
// races it lists only those that were won.
func (h History) TopTen(rules core.Rules) (top []Summary) {
	for _, line := range h.ByScore(rules) {
		if len(top) < 10 && line.WonRace() == rules.Race && !slices.ContainsFunc(top, func(g Summary) bool { return g.game() == line.game() }) {
			top = append(top, line)
		}
	}
	return top
}

// results returns one summary for each game that counts under some rules, the oldest
// first. It is that of the game's best line, with the largest tile and time of any.
func (h History) results(rules core.Rules) (games []Summary) {
	places := map[gameKey]int{}
	for _, line := range slices.Backward(h.counting(rules)) {
		at, known := places[line.game()]
		if !known {
			places[line.game()] = len(games)
			games = append(games, line)
			continue
		}
		other := games[at]
		best := slices.MaxFunc([]Summary{other, line}, compareLines)
		best.Top, best.Won, best.PlayedMillis = max(other.Top, line.Top), other.Won || line.Won, max(other.PlayedMillis, line.PlayedMillis)
		games[at] = best
	}
	return games
}
