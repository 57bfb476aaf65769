package game

import (
	"cmp"
	"strings"

	"twenty48/internal/screens"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// keys lists the controls of a device, with the letters of the player's own keyboard.
type keys struct {
	screens.Env
	labels map[string]string // asking the system may take long
}

// all lists every control, with the keyboard's labels as they are now.
func (k *keys) all(device ui.Device, powerUps bool) *ui.Node {
	clear(k.labels)
	return widget.Chip(widget.Column(5, append(k.lines(device, powerUps), k.powerUpLines(device, powerUps)...)...), ui.Pad(14, 12))
}

// summary lists the controls that are used most.
func (k *keys) summary(device ui.Device, powerUps bool) *ui.Node {
	w := k.Words
	var lines []*ui.Node
	switch device {
	case ui.Touch:
		return nil
	case ui.Gamepad:
		lines = []*ui.Node{keyLine(w.T("Move"), w.T("D-pad or left stick")), keyLine(w.T("Undo"), w.T("Left shoulder")), keyLine(w.T("Hint"), "Y")}
	default:
		lines = []*ui.Node{keyLine(w.T("Move"), "← ↑ ↓ →"), keyLine(w.T("Undo"), k.letters("Z")), keyLine(w.T("Hint"), k.letters("T"))}
	}
	n := widget.Column(5, append(lines, k.powerUpLines(device, powerUps)...)...)
	n.Pad = ui.Pad(4, widget.Gap)
	return n
}

// lines leaves out Redo for a game with power-ups, which has none.
func (k *keys) lines(device ui.Device, powerUps bool) []*ui.Node {
	w := k.Words
	switch device {
	case ui.Touch:
		return []*ui.Node{keyLine(w.T("Move"), w.T("Swipe anywhere")), keyLine(w.T("Undo"), w.T("Tap Undo")), keyLine(w.T("Hint"), w.T("Tap Hint"))}
	case ui.Gamepad:
		return []*ui.Node{
			keyLine(w.T("Move"), w.T("D-pad or left stick")), keyLine(w.T("Undo"), w.T("Left shoulder")), widget.OnlyIf(!powerUps, keyLine(w.T("Redo"), w.T("Right shoulder"))),
			keyLine(w.T("Hint"), "Y"), keyLine(w.T("New game"), "X"), keyLine(w.T("Choose"), "A"), keyLine(w.T("Back"), "B"), keyLine(w.T("Menu"), "Start"),
		}
	default:
		return []*ui.Node{
			keyLine(w.T("Move"), w.T("{0} or {1}", "← ↑ ↓ →", k.letters("W", "A", "S", "D"))), keyLine("", w.T("or drag with the mouse")),
			keyLine(w.T("Undo"), k.letters("Z")), widget.OnlyIf(!powerUps, keyLine(w.T("Redo"), k.letters("Y"))), keyLine(w.T("Hint"), k.letters("T")),
			keyLine(w.T("New game"), k.letters("N")), keyLine(w.T("Menu"), "Esc"), keyLine(w.T("Full screen"), "F11"),
		}
	}
}

// powerUpLines lists the keys for Swap and Remove, if the game has power-ups.
func (k *keys) powerUpLines(device ui.Device, powerUps bool) []*ui.Node {
	switch w := k.Words; {
	case !powerUps || device == ui.Touch:
		return nil
	case device == ui.Gamepad:
		return []*ui.Node{keyLine(w.T("Swap"), w.T("Left trigger")), keyLine(w.T("Remove"), w.T("Right trigger"))}
	default:
		return []*ui.Node{keyLine(w.T("Swap"), k.letters("X")), keyLine(w.T("Remove"), k.letters("C"))}
	}
}

func (k *keys) letters(usLetters ...string) string {
	if k.labels == nil {
		k.labels = map[string]string{}
	}
	labels := make([]string, len(usLetters))
	for i, letter := range usLetters {
		if k.labels[letter] == "" {
			k.labels[letter] = k.Words.IfDrawable(k.Devices.KeyLabel(letter))
		}
		labels[i] = cmp.Or(k.labels[letter], letter)
	}
	return strings.Join(labels, " ")
}

func keyLine(action, how string) *ui.Node {
	n := widget.Row(12, widget.Bold(action, 14, theme.Text), widget.Grow(widget.Aligned(ui.End, widget.Text(how, 14, theme.Text))))
	n.Role = ui.RoleText // to be read as one
	return n
}
