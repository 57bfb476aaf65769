package screens

import (
	"slices"

	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// pressable makes a button of any content.
func pressable(id, label string, action func(), content *ui.Node) *ui.Node {
	content.ID, content.Role, content.Label, content.Action = id, ui.RoleButton, label, action
	content.MinHeight = max(content.MinHeight, controlHeight)
	return content
}

func button(id, label string, action func()) *ui.Node {
	return pressable(id, label, action, chip(centred(row(6, aligned(ui.Middle, bold(label, bodySize, theme.Text)))), ui.Pad(12, 0)))
}

func withIcon(shape ui.Shape, button *ui.Node) *ui.Node {
	button.Children = slices.Insert(button.Children, 0, icon(shape, theme.Text))
	button.Pad = ui.Pad(8, 0)
	return button
}

func iconButton(id, label string, shape ui.Shape, action func()) *ui.Node {
	n := pressable(id, label, action, chip(icon(shape, theme.Text), ui.Insets{}))
	n.Width = controlHeight
	return n
}

// iconOnly leaves out the words of a button that has an icon.
func iconOnly(b *ui.Node) *ui.Node {
	return enabledIf(!b.Disabled, iconButton(b.ID, b.Label, b.Children[0].Icon.Shape, b.Action))
}

// primary gives a control, and all in it, the accent's colours.
func primary(n *ui.Node) *ui.Node {
	n.Fill = theme.Accent
	for part := range n.All() {
		if part.Text != nil {
			part.Text.Ink = theme.OnAccent
		}
		if part.Icon != nil {
			part.Icon.Ink = theme.OnAccent
		}
	}
	return n
}

func enabledIf(enabled bool, n *ui.Node) *ui.Node {
	n.Disabled = !enabled
	return n
}

// entry is a line of a menu.
func entry(id, label string, shape ui.Shape, action func()) *ui.Node {
	return pressable(id, label, action, chip(row(12, icon(shape, theme.Text), grow(bold(label, bodySize, theme.Text))), ui.Pad(14, 0)))
}

// option is one of the choices in a segmented control.
type option[T ~string] struct {
	value T
	label string
}

// segmented offers a few options side by side, in as many lines as it takes.
func segmented[T ~string](id string, options []option[T], chosen T, choose func(T)) *ui.Node {
	const mostInALine = 4
	lines := (len(options) + mostInALine - 1) / mostInALine
	n := chip(column(2), ui.Pad(3, 3))
	n.Radius = corner + 2
	for some := range slices.Chunk(options, (len(options)+lines-1)/lines) {
		line := row(2)
		for _, o := range some {
			b := grow(button(id+"-"+string(o.value), o.label, func() { choose(o.value) }))
			if b.Role, b.Selected, b.Pad = ui.RoleRadio, o.value == chosen, ui.Pad(4, 0); b.Selected {
				primary(b)
			}
			line.Children = append(line.Children, b)
		}
		n.Children = append(n.Children, line)
	}
	return n
}

// stepper shows a value between two buttons, which get their ids from it.
func stepper(id, value string, less, more *ui.Node) *ui.Node {
	less.ID, more.ID = id+"-less", id+"-more"
	shown := grow(aligned(ui.Middle, bold(value, 17, theme.Text)))
	shown.Role = ui.RoleStatus
	return row(gap, less, shown, more)
}
