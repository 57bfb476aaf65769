package screens

import (
	"cmp"
	"strings"

	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// helpScreen is "How to play", with the controls of the device in use.
type helpScreen struct {
	*Stack
	moveKeys, undoKey, redoKey, hintKey, newKey string
}

func (s *Stack) openHelp() {
	labels := func(letters ...string) string {
		for i, letter := range letters {
			letters[i] = cmp.Or(s.ifDrawable(s.Host.KeyLabel(letter)), letter)
		}
		return strings.Join(letters, " ")
	}
	s.open(helpScreen{s, labels("W", "A", "S", "D"), labels("Z"), labels("Y"), labels("T"), labels("N")})
}

func (h helpScreen) build() *ui.Node {
	sign := func(value string) *ui.Node { return bold(value, 20, theme.SoftText) }
	example := centred(row(12, tile(3, 48), sign("+"), tile(3, 48), sign("→"), tile(4, 48)))
	example.Pad = ui.Pad(0, 2)
	return h.page(h.T("How to play"),
		example,
		paragraph(h.T("Slide all tiles one way. Two equal tiles merge into one, and a new tile appears. Make {0} to win.", h.Session.Game().Rules().Target.String())),
		chip(column(5, h.controls()...), ui.Pad(14, 12)),
		&ui.Node{Role: ui.RoleText, Label: h.readingKeys()}, // only a screen reader finds it
	)
}

func (h helpScreen) controls() []*ui.Node {
	line := func(action, how string) *ui.Node {
		n := row(12, bold(action, 14, theme.Text), grow(aligned(ui.End, text(how, 14, theme.Text))))
		n.Role = ui.RoleText // to be read as one
		return n
	}
	switch h.device {
	case ui.Touch:
		return []*ui.Node{line(h.T("Move"), h.T("Swipe anywhere")), line(h.T("Undo"), h.T("Tap Undo")), line(h.T("Hint"), h.T("Tap Hint"))}
	case ui.Gamepad:
		return []*ui.Node{
			line(h.T("Move"), h.T("D-pad or left stick")), line(h.T("Undo"), h.T("Left shoulder")), line(h.T("Redo"), h.T("Right shoulder")),
			line(h.T("Hint"), "Y"), line(h.T("Choose"), "A"), line(h.T("Back"), "B"), line(h.T("Menu"), "Start"),
		}
	default:
		return []*ui.Node{
			line(h.T("Move"), h.T("{0} or {1}", "← ↑ ↓ →", h.moveKeys)), line("", h.T("or drag with the mouse")),
			line(h.T("Undo"), h.undoKey), line(h.T("Redo"), h.redoKey), line(h.T("Hint"), h.hintKey), line(h.T("New game"), h.newKey),
			line(h.T("Menu"), "Esc"), line(h.T("Full screen"), "F11"),
		}
	}
}
