// Package records shows the games that a player has played: the history, the top
// ten and the statistics.
package records

import (
	"slices"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// byRules is the history, looked at under one set of rules at a time.
type byRules struct {
	history play.History
	choices []core.Rules // the current rules, then all others that have records
	chosen  int
}

func load(session *play.Session) byRules {
	r := byRules{history: session.Library().History(), choices: []core.Rules{session.Game().Rules()}}
	for _, game := range r.history {
		if game.Counts() && !slices.Contains(r.choices, game.Rules) {
			r.choices = append(r.choices, game.Rules)
		}
	}
	return r
}

func (r *byRules) rules() core.Rules { return r.choices[r.chosen] }

func (r *byRules) chooser(w *words.Words) *ui.Node {
	turn := func(label string, shape ui.Shape, by int) *ui.Node {
		return widget.EnabledIf(len(r.choices) > 1, widget.IconButton("", label, shape, func() { r.chosen = (r.chosen + by + len(r.choices)) % len(r.choices) }))
	}
	return widget.Column(2,
		widget.Stepper("rules", w.Rules(r.rules()), turn(w.T("Previous board"), ui.IconBack, -1), turn(w.T("Next board"), ui.IconForward, 1)),
		widget.OnlyIf(!r.rules().IsClassic(), widget.Aligned(ui.Middle, widget.Note(w.RulesInFull(r.rules())))))
}

func nothingYet(w *words.Words) *ui.Node {
	n := widget.Aligned(ui.Middle, widget.Note(w.T("Games that you finish or put aside appear here.")))
	n.Pad = ui.Pad(0, 24)
	return n
}
