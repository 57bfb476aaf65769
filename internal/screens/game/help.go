package game

import (
	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/screens"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// Help is "How to play", with the controls of the device in use.
type Help struct {
	Stack   *screens.Stack
	Words   *words.Words
	Session *play.Session
	Keys    *Keys
}

// Open shows the screen.
func (h Help) Open() { h.Stack.Open(&h) }

// Build implements [screens.Screen].
func (h *Help) Build(frame *widget.Frame) *ui.Node {
	w := h.Words
	sign := func(value string) *ui.Node { return widget.Bold(value, 20, theme.SoftText) }
	rules := h.Session.Game().Rules()
	larger, target := rules.Merge().Tile(3), rules.Target.String()
	smaller, merging := larger, w.T("Slide all tiles one way. Two equal tiles merge into one. Make {0} to win.", target)
	for smaller.Rank() > 1 && !smaller.Joins(larger) {
		smaller--
	}
	if rules.Merge() != core.Doubles {
		merging = w.T("Slide all tiles one way. Two tiles merge if their sum comes next in {0} Make {1} to win.", play.FirstTiles(rules.Merge()), target)
	}
	example := widget.Centred(widget.Row(12, widget.Tile(smaller, 48), sign("+"), widget.Tile(larger, 48), sign("→"), widget.Tile(larger.Next(), 48)))
	example.Pad = ui.Pad(0, 2)
	return frame.Page(w.T("How to play"),
		example,
		widget.Paragraph(merging),
		widget.Paragraph(w.T("Every move adds a new tile. The game ends when the board is full and no tiles can merge.")),
		widget.OnlyIf(rules.Walls > 0, widget.Paragraph(w.T("Walls stop tiles, and never move."))),
		widget.OnlyIf(rules.MoveLimit > 0 || play.HasClock(rules), widget.Paragraph(play.Goal(w, rules))),
		widget.OnlyIf(h.Session.Timed(), widget.Paragraph(w.T("The clock starts at your first move, and stops while the board is hidden."))),
		h.Keys.all(h.Stack.Device()),
		&ui.Node{Role: ui.RoleText, Label: w.ReadingKeys()}, // only a screen reader finds it
	)
}
