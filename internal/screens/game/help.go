package game

import (
	"twenty48/core"
	"twenty48/internal/library"
	"twenty48/internal/screens"
	"twenty48/internal/screens/words"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// help is "How to play", with the controls of the device in use.
type help struct {
	screens.Env
	current *library.Current
	keys    *keys
}

// OpenHelp shows "How to play".
func (g *Screen) OpenHelp() { g.Stack.Open(g.Help()) }

// Help returns "How to play".
func (g *Screen) Help() screens.Screen { return &help{g.Env, g.current, &g.keys} }

// Build implements [screens.Screen].
func (h *help) Build(frame *widget.Frame) *ui.Node {
	w := h.Words
	sign := func(value string) *ui.Node { return widget.Bold(value, 20, theme.SoftText) }
	rules := h.current.Game().Rules()
	larger, target := rules.Merge().Tile(3), rules.Target.String()
	smaller, merging := larger, w.T("Slide all tiles one way. Two equal tiles merge into one. Make {0} to win.", target)
	for smaller.Rank() > 1 && !smaller.Joins(larger) {
		smaller--
	}
	if rules.Merge() != core.Doubles {
		merging = w.T("Slide all tiles one way. Two tiles merge if their sum comes next in {0} Make {1} to win.", session.FirstTiles(rules.Merge()), target)
	}
	example := widget.Centred(widget.Row(12, widget.Tile(smaller, 48), sign("+"), widget.Tile(larger, 48), sign("→"), widget.Tile(larger.Next(), 48)))
	example.Pad = ui.Pad(0, 2)
	return frame.Page(w.T("How to play"), frame.TwoColumns([]*ui.Node{
		tagline(w),
		example,
		widget.Paragraph(merging),
		widget.Paragraph(w.T("Every move adds a new tile. The game ends when the board is full and no tiles can merge.")),
		h.powerUps(rules),
		widget.OnlyIf(rules.Walls > 0, widget.Paragraph(w.T("Walls stop tiles, and never move."))),
		widget.OnlyIf(rules.Dealer == core.Hostile, widget.Paragraph(w.T("Each new tile is put where it hurts most."))),
		widget.OnlyIf(rules.MoveLimit > 0 || session.HasClock(rules), widget.Paragraph(session.Goal(w, rules))),
		widget.OnlyIf(h.current.Timed(), widget.Paragraph(w.T("The clock starts at your first move, and stops while the board is hidden."))),
	}, []*ui.Node{
		h.keys.all(h.Stack.Device(), rules.PowerUps),
		{Role: ui.RoleText, Label: w.ReadingKeys()}, // only a screen reader finds it
	}))
}

// powerUps is nil in a game without them.
func (h *help) powerUps(rules core.Rules) *ui.Node {
	w, earner := h.Words, func(p core.Power) string { return rules.Earner(p).String() }
	return widget.OnlyIf(rules.PowerUps, widget.Column(widget.Gap,
		widget.Paragraph(w.T("A power-up lets you go on even then. Undo takes back a move or a power-up, Swap exchanges two tiles, and Remove clears all tiles of one number.")),
		widget.Paragraph(w.T("Each {0} that you make earns an undo, each {1} a swap and each {2} a removal. You can hold two of each.", earner(core.Undo), earner(core.Swap), earner(core.Remove)))))
}

// tagline is the edition's, or nil.
func tagline(w *words.Words) *ui.Node {
	return widget.OnlyIf(w.Edition.Tagline != "", widget.Note(w.Legible(w.Edition.Tagline)))
}
