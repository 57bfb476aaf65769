package play

import (
	"slices"

	"twenty48/core"
)

// HistoryLimit is the number of games beyond which the oldest are pruned.
const HistoryLimit = 10_000

// Surplus returns the games to prune so that [HistoryLimit] played ones remain.
// They are the oldest, except that it never names a current game, a daily one,
// or one in a top ten, where every best score's game is.
func Surplus(games []Summary, profile Profile) (ids []uint64) {
	history := slices.DeleteFunc(History(slices.Clone(games)), Summary.untouched)
	excess := len(history) - HistoryLimit
	if excess <= 0 {
		return nil
	}
	history.sort()
	byRules := map[core.Rules]History{}
	for _, g := range history {
		byRules[g.Rules] = append(byRules[g.Rules], g)
	}
	spared := profile.currentGames()
	for rules, games := range byRules {
		for _, g := range games.TopTen(rules) {
			spared[g.ID] = true
		}
	}
	for _, g := range slices.Backward(history) {
		if len(ids) < excess && !spared[g.ID] && !g.Mode().OneTry {
			ids = append(ids, g.ID)
		}
	}
	return ids
}
