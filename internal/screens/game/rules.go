package game

import (
	"math"

	"twenty48/core"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// rulesScreen sets up any size and the player's own rules.
type rulesScreen struct {
	Words *words.Words
	play  func(core.Rules)
	rules core.Rules
}

// Build implements [screens.Screen].
func (r *rulesScreen) Build(frame *widget.Frame) *ui.Node {
	w := r.Words
	rules := r.rules
	records := w.T("These are the classic rules for this size.")
	if !rules.IsClassic() {
		records = w.T("Own rules have records of their own.")
	}
	return frame.Page(w.T("Own rules"),
		sizePicture(rules.Size, 84),
		r.setting("rows", w.T("Rows"), w.Number(int64(rules.Size.Rows)), func(by int) core.Rules {
			return adapted(rules, core.Size{Rows: rules.Size.Rows + by, Cols: rules.Size.Cols}, rules.FourChance)
		}),
		r.setting("columns", w.T("Columns"), w.Number(int64(rules.Size.Cols)), func(by int) core.Rules {
			return adapted(rules, core.Size{Rows: rules.Size.Rows, Cols: rules.Size.Cols + by}, rules.FourChance)
		}),
		r.setting("start", w.T("Starting tiles"), w.Number(int64(rules.StartTiles)), func(by int) core.Rules {
			changed := rules
			changed.StartTiles += by
			return changed
		}),
		r.setting("fours", w.T("Chance of a 4"), w.Percent(rules.FourChance), func(by int) core.Rules {
			const steps = 20
			return adapted(rules, rules.Size, (math.Round(rules.FourChance*steps)+float64(by))/steps)
		}),
		r.setting("target", w.T("Target"), rules.Target.String(), func(by int) core.Rules {
			changed := rules
			changed.Target = core.Tile(int(rules.Target) + by)
			return changed
		}),
		widget.Primary(widget.Button("play", w.T("Play"), func() { r.play(rules) })),
		widget.Aligned(ui.Middle, widget.Note(records)),
	)
}

// setting lets one of the rules be stepped down and up, as far as they stay valid.
func (r *rulesScreen) setting(id, label, value string, stepped func(by int) core.Rules) *ui.Node {
	w := r.Words
	step := func(name string, shape ui.Shape, by int) *ui.Node {
		next := stepped(by)
		return widget.EnabledIf(next.Check() == nil, widget.IconButton("", name, shape, func() { r.rules = next }))
	}
	control := widget.Stepper(id, value, step(w.T("{0}: less", label), ui.IconMinus, -1), step(w.T("{0}: more", label), ui.IconPlus, 1))
	control.Width = 176
	n := widget.Row(widget.Gap, widget.Grow(widget.Paragraph(label)), control)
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
