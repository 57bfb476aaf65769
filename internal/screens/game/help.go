package game

import (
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
	example := widget.Centred(widget.Row(12, widget.Tile(3, 48), sign("+"), widget.Tile(3, 48), sign("→"), widget.Tile(4, 48)))
	example.Pad = ui.Pad(0, 2)
	return frame.Page(w.T("How to play"),
		example,
		widget.Paragraph(w.T("Slide all tiles one way. Two equal tiles merge into one. Make {0} to win.", h.Session.Game().Rules().Target.String())),
		widget.Paragraph(w.T("Every move adds a new tile. The game ends when the board is full and no tiles can merge.")),
		h.Keys.all(h.Stack.Device()),
		&ui.Node{Role: ui.RoleText, Label: w.ReadingKeys()}, // only a screen reader finds it
	)
}
