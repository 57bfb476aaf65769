package game

import (
	"twenty48/core"
	"twenty48/internal/screens/boardview"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// presets offers Classic, Blitz and the others on the current size, two to a row. An
// odd one has a row to itself.
func (s *choose) presets() *ui.Node {
	var choices []*ui.Node
	for _, preset := range session.Presets() {
		choices = append(choices, s.preset(preset))
	}
	paired := len(choices) / 2 * 2
	return widget.Column(widget.Gap, append([]*ui.Node{widget.Cards(2, choices[:paired]...)}, choices[paired:]...)...)
}

func (s *choose) preset(preset session.Preset) *ui.Node {
	rules := preset.On(s.current.Game().Rules().Size)
	name, goal, best := preset.Name(s.Words), session.Goal(s.Words, rules), s.best(rules)
	picture := s.presetPicture(rules)
	picture.Pad = ui.Insets{Top: 6, Bottom: 6}
	content := widget.Column(0, picture,
		widget.Aligned(ui.Middle, widget.Bold(name, widget.BodySize, theme.Text)),
		widget.Aligned(ui.Middle, widget.Text(goal, 12, theme.SoftText)),
		widget.OnlyIf(best != "", widget.Aligned(ui.Middle, widget.Bold(best, 12, theme.SoftText))))
	content.MinHeight = 122 // that of a size
	n := s.choice("mode-"+preset.Key, session.Dotted(name, goal, best), rules, widget.Chip(content, ui.Pad(6, 10)))
	n.FocusedFirst = n.FocusedFirst && onUsualBoard(rules)
	return n
}

// presetPicture is a few tiles that show what is special about some rules, and
// beside them the limit, if there is one.
func (s *choose) presetPicture(rules core.Rules) *ui.Node {
	const side = 34
	tile := func(t core.Tile) *ui.Node { return widget.Tile(t, side) }
	sign := func(text string) *ui.Node { return widget.Bold(text, 20, theme.Accent) }
	merge := rules.Merge()
	parts := []*ui.Node{tile(merge.Tile(3)), tile(merge.Tile(4)), tile(merge.Tile(5))}
	switch {
	case rules.Race:
		parts = []*ui.Node{widget.Icon(ui.IconFast, theme.Accent), tile(rules.Target), widget.Icon(ui.IconFlag, theme.Accent)}
	case rules.TimeLimitMillis > 0:
		parts = []*ui.Node{parts[2], sign(s.Words.Countdown(session.Millis(rules.TimeLimitMillis)))}
	case rules.MoveLimit > 0:
		parts = []*ui.Node{parts[1], sign(s.Words.Number(int64(rules.MoveLimit)))}
	case rules.PowerUps:
		for p := range parts {
			parts[p] = widget.Icon(boardview.PowerIcon(core.Power(p)), theme.Accent)
			parts[p].Width, parts[p].MinHeight, parts[p].Icon.Size = side, side, 26
		}
	case rules.Walls > 0:
		parts[1], parts[2] = tile(core.Wall), tile(merge.Tile(3))
	}
	return widget.Centred(widget.Row(4, parts...))
}
