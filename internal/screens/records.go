package screens

import (
	"slices"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/ui"
)

// records is the history, looked at under one set of rules at a time.
type records struct {
	*Stack
	history play.History
	choices []core.Rules // the current rules, then all others that have records
	chosen  int
}

func (s *Stack) loadRecords() *records {
	r := &records{Stack: s, history: s.Session.Library().History(), choices: []core.Rules{s.Session.Game().Rules()}}
	for _, game := range r.history {
		if game.Counts() && !slices.Contains(r.choices, game.Rules) {
			r.choices = append(r.choices, game.Rules)
		}
	}
	return r
}

func (r *records) rules() core.Rules { return r.choices[r.chosen] }

func (r *records) chooser() *ui.Node {
	turn := func(label string, shape ui.Shape, by int) *ui.Node {
		return enabledIf(len(r.choices) > 1, iconButton("", label, shape, func() { r.chosen = (r.chosen + by + len(r.choices)) % len(r.choices) }))
	}
	return column(2,
		stepper("rules", r.rulesName(r.rules()), turn(r.T("Previous board"), ui.IconBack, -1), turn(r.T("Next board"), ui.IconForward, 1)),
		onlyIf(!r.rules().IsClassic(), aligned(ui.Middle, note(r.rulesInFull(r.rules())))))
}
