package library

import (
	"cmp"
	"maps"
	"slices"

	"twenty48/core"
	"twenty48/internal/session"
)

// Records are a player's results under one set of rules. Every screen and command
// takes its figures from here.
type Records struct {
	// Best is the first of Top, unless it was set in a game that is not stored here.
	// In races the result is Fastest's time to the target instead.
	Best    int64
	Top     History
	Fastest Fastest
	Statistics
}

// Records sums up the history under some rules, as far as that has been read.
func (l *Library) Records(rules core.Rules) Records {
	history, _ := l.History()
	records, known := l.history.records[rules]
	if !known {
		lines := history.counting(rules)
		records = Records{Top: lines.topTen(), Statistics: lines.statistics()}
		l.history.records = map[core.Rules]Records{rules: records}
	}
	standing := l.profile.Standings[rules]
	if len(records.Top) > 0 {
		best := resultOf(records.Top[0])
		best.Epoch = standing.Epoch
		standing = standing.mergedWith(best)
	}
	records.Best, records.Fastest = standing.Best, standing.Fastest
	return records
}

// counting returns the lines that count under some rules.
func (h History) counting(rules core.Rules) History {
	return slices.DeleteFunc(slices.Clone(h), func(g session.Summary) bool { return g.Rules != rules || !g.Counts() })
}

// compareRanks puts the better result first, and of equals the older.
func compareRanks(a, b session.Summary) int {
	if order := compareResults(b, a); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(a.StartedUnix, b.StartedUnix), compareLines(b, a), cmp.Compare(b.ID, a.ID))
}

// topTen returns the ten best games, each by its best line. Of races it lists only those
// that a person has won.
func (h History) topTen() (top History) {
	const places = 10
	for _, g := range h.oneForEachGame(betterLine) {
		if g.Rules.Race && (!g.Won || g.Bot) {
			continue
		}
		if at, _ := slices.BinarySearchFunc(top, g, compareRanks); at < places {
			top = slices.Insert(top, at, g)[:min(len(top)+1, places)]
		}
	}
	return top
}

// RulesPlayed returns every set of rules that the player has chosen or has a best
// under, the smallest board first.
func (l *Library) RulesPlayed() []core.Rules {
	return slices.SortedFunc(maps.Keys(l.profile.Standings), compareRules)
}

// RulesRecorded is RulesPlayed for the rules that have a best, or a game in the history.
func (l *Library) RulesRecorded() []core.Rules {
	recorded := map[core.Rules]bool{}
	for rules, standing := range l.profile.Standings {
		if standing.Best > 0 {
			recorded[rules] = true
		}
	}
	history, _ := l.History()
	for i := range history {
		if i == 0 || history[i].Rules != history[i-1].Rules { // a comparison costs less than the map
			recorded[history[i].Rules] = true
		}
	}
	return slices.SortedFunc(maps.Keys(recorded), compareRules)
}

func compareRules(a, b core.Rules) int {
	return cmp.Or(a.Size.Cells()-b.Size.Cells(), a.Size.Rows-b.Size.Rows, cmp.Compare(a.Target, b.Target),
		a.StartTiles-b.StartTiles, cmp.Compare(a.FourChance, b.FourChance), a.Walls-b.Walls, a.MoveLimit-b.MoveLimit,
		cmp.Compare(a.TimeLimitMillis, b.TimeLimitMillis), compareBools(a.Race, b.Race),
		cmp.Compare(a.Dealer, b.Dealer), slices.Compare(a.LargerChances[:], b.LargerChances[:]))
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
