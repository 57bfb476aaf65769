package screens

import (
	"math"

	"twenty48/core"
	"twenty48/internal/ui"
)

// rulesScreen sets up any size and the player's own rules.
type rulesScreen struct {
	*Stack
	rules core.Rules
}

func (s *Stack) openRules() { s.open(&rulesScreen{s, s.Session.Game().Rules()}) }

func (r *rulesScreen) build() *ui.Node {
	rules := r.rules
	records := r.T("These are the classic rules for this size.")
	if !rules.IsClassic() {
		records = r.T("Own rules have records of their own.")
	}
	return r.page(r.T("Own rules"),
		sizePicture(rules.Size, 84),
		r.setting("rows", r.T("Rows"), r.Number(int64(rules.Size.Rows)), func(by int) core.Rules {
			return adapted(rules, core.Size{Rows: rules.Size.Rows + by, Cols: rules.Size.Cols}, rules.FourChance)
		}),
		r.setting("columns", r.T("Columns"), r.Number(int64(rules.Size.Cols)), func(by int) core.Rules {
			return adapted(rules, core.Size{Rows: rules.Size.Rows, Cols: rules.Size.Cols + by}, rules.FourChance)
		}),
		r.setting("start", r.T("Starting tiles"), r.Number(int64(rules.StartTiles)), func(by int) core.Rules {
			changed := rules
			changed.StartTiles += by
			return changed
		}),
		r.setting("fours", r.T("Chance of a 4"), r.Percent(rules.FourChance), func(by int) core.Rules {
			const steps = 20
			return adapted(rules, rules.Size, (math.Round(rules.FourChance*steps)+float64(by))/steps)
		}),
		r.setting("target", r.T("Target"), rules.Target.String(), func(by int) core.Rules {
			changed := rules
			changed.Target = core.Tile(int(rules.Target) + by)
			return changed
		}),
		primary(button("play", r.T("Play"), func() { r.choose(rules) })),
		aligned(ui.Middle, note(records)),
	)
}

// setting lets one of the rules be stepped down and up, as far as they stay valid.
func (r *rulesScreen) setting(id, label, value string, stepped func(by int) core.Rules) *ui.Node {
	step := func(name string, shape ui.Shape, by int) *ui.Node {
		next := stepped(by)
		return enabledIf(next.Check() == nil, iconButton("", name, shape, func() { r.rules = next }))
	}
	control := stepper(id, value, step(r.T("{0}: less", label), ui.IconMinus, -1), step(r.T("{0}: more", label), ui.IconPlus, 1))
	control.Width = 176
	n := row(gap, grow(paragraph(label)), control)
	n.Role, n.Label = ui.RoleGroup, label
	return n
}

// adapted changes size and chance, and keeps the other rules possible. A target
// that was the classic one stays so.
func adapted(rules core.Rules, size core.Size, fourChance float64) core.Rules {
	if rules.Target == core.Classic(rules.Size).Target {
		rules.Target = core.Classic(size).Target
	}
	rules.Size, rules.FourChance = size, fourChance
	rules.StartTiles, rules.Target = min(rules.StartTiles, size.Cells()-1), min(rules.Target, rules.MaxTarget())
	return rules
}
