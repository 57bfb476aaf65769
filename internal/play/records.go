package play

import (
	"cmp"
	"maps"
	"slices"

	"twenty48/core"
)

// Records are a player's results under one set of rules. Every screen and command
// takes its figures from here.
type Records struct {
	// Best is the first of Top, unless it was set in a game that is no longer stored.
	// In races the result is Fastest's time to the target instead.
	Best    int64
	Top     []Summary
	Fastest Fastest
	Statistics
}

// Records sums up a history under some rules.
func (l *Library) Records(history History, rules core.Rules) Records {
	records := Records{Best: l.BestUnder(rules), Top: history.TopTen(rules), Fastest: l.FastestUnder(rules), Statistics: history.Statistics(rules)}
	if len(records.Top) > 0 {
		records.Best = max(records.Best, records.Top[0].Score)
		records.Fastest = records.Fastest.mergedWith(records.Top[0].standing().Fastest)
	}
	return records
}

// RulesPlayed returns every set of rules that the player has chosen or has a best
// under, the smallest board first.
func (l *Library) RulesPlayed() []core.Rules {
	return slices.SortedFunc(maps.Keys(l.profile.Standings), func(a, b core.Rules) int {
		return cmp.Or(a.Size.Cells()-b.Size.Cells(), a.Size.Rows-b.Size.Rows, cmp.Compare(a.Target, b.Target),
			a.StartTiles-b.StartTiles, cmp.Compare(a.FourChance, b.FourChance), a.Walls-b.Walls, a.MoveLimit-b.MoveLimit,
			cmp.Compare(a.TimeLimitMillis, b.TimeLimitMillis), compareBools(a.Race, b.Race))
	})
}

// IsNewcomer reports whether the player has yet to score a point.
func (l *Library) IsNewcomer() bool {
	for _, standing := range l.profile.Standings {
		if standing.Best > 0 {
			return false
		}
	}
	return true
}
