package game

import (
	"cmp"
	"strings"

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
	// KeyLabel returns what is printed on the key where a US keyboard has letter.
	KeyLabel func(letter string) string

	moveKeys, undoKey, redoKey, hintKey, newKey string
}

// Open shows the screen.
func (h Help) Open() {
	labels := func(letters ...string) string {
		for i, letter := range letters {
			letters[i] = cmp.Or(h.Words.IfDrawable(h.KeyLabel(letter)), letter)
		}
		return strings.Join(letters, " ")
	}
	h.moveKeys, h.undoKey, h.redoKey, h.hintKey, h.newKey = labels("W", "A", "S", "D"), labels("Z"), labels("Y"), labels("T"), labels("N")
	h.Stack.Open(&h)
}

// Build implements [screens.Screen].
func (h *Help) Build(frame *widget.Frame) *ui.Node {
	w := h.Words
	sign := func(value string) *ui.Node { return widget.Bold(value, 20, theme.SoftText) }
	example := widget.Centred(widget.Row(12, widget.Tile(3, 48), sign("+"), widget.Tile(3, 48), sign("→"), widget.Tile(4, 48)))
	example.Pad = ui.Pad(0, 2)
	return frame.Page(w.T("How to play"),
		example,
		widget.Paragraph(w.T("Slide all tiles one way. Two equal tiles merge into one, and a new tile appears. Make {0} to win.", h.Session.Game().Rules().Target.String())),
		widget.Chip(widget.Column(5, h.controls()...), ui.Pad(14, 12)),
		&ui.Node{Role: ui.RoleText, Label: w.ReadingKeys()}, // only a screen reader finds it
	)
}

func (h *Help) controls() []*ui.Node {
	w := h.Words
	line := func(action, how string) *ui.Node {
		n := widget.Row(12, widget.Bold(action, 14, theme.Text), widget.Grow(widget.Aligned(ui.End, widget.Text(how, 14, theme.Text))))
		n.Role = ui.RoleText // to be read as one
		return n
	}
	switch h.Stack.Device() {
	case ui.Touch:
		return []*ui.Node{line(w.T("Move"), w.T("Swipe anywhere")), line(w.T("Undo"), w.T("Tap Undo")), line(w.T("Hint"), w.T("Tap Hint"))}
	case ui.Gamepad:
		return []*ui.Node{
			line(w.T("Move"), w.T("D-pad or left stick")), line(w.T("Undo"), w.T("Left shoulder")), line(w.T("Redo"), w.T("Right shoulder")),
			line(w.T("Hint"), "Y"), line(w.T("Choose"), "A"), line(w.T("Back"), "B"), line(w.T("Menu"), "Start"),
		}
	default:
		return []*ui.Node{
			line(w.T("Move"), w.T("{0} or {1}", "← ↑ ↓ →", h.moveKeys)), line("", w.T("or drag with the mouse")),
			line(w.T("Undo"), h.undoKey), line(w.T("Redo"), h.redoKey), line(w.T("Hint"), h.hintKey), line(w.T("New game"), h.newKey),
			line(w.T("Menu"), "Esc"), line(w.T("Full screen"), "F11"),
		}
	}
}
