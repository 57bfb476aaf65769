package screens

import (
	"slices"

	"twenty48/core"
	"twenty48/internal/theme"
	"twenty48/internal/ui"
)

// Measures, in layout units.
const (
	controlHeight = 44
	corner        = 8
	gap           = 8
	bodySize      = 15
	smallSize     = 13
	headingSize   = 24
	iconSize      = 20
)

// These build nodes. A nil child is left out, so that a part can be optional.

func column(spacing float64, children ...*ui.Node) *ui.Node {
	return &ui.Node{Box: ui.Box{Axis: ui.Column, Gap: spacing}, Children: present(children)}
}

func row(spacing float64, children ...*ui.Node) *ui.Node {
	return &ui.Node{Box: ui.Box{Axis: ui.Row, Gap: spacing}, Children: present(children)}
}

// evenRow gives all its children one width.
func evenRow(children ...*ui.Node) *ui.Node {
	n := row(gap, children...)
	for _, child := range n.Children {
		child.Grow = 1
	}
	return n
}

func tight(row *ui.Node) *ui.Node {
	row.Tight = true
	return row
}

// free holds children that have been placed already.
func free(rect ui.Rect, children ...*ui.Node) *ui.Node {
	return &ui.Node{Box: ui.Box{Axis: ui.Free}, Rect: rect, Children: present(children)}
}

func present(nodes []*ui.Node) []*ui.Node {
	return slices.DeleteFunc(nodes, func(n *ui.Node) bool { return n == nil })
}

func spring() *ui.Node { return grow(&ui.Node{}) }

func grow(n *ui.Node) *ui.Node {
	n.Grow = 1
	return n
}

// centred puts the children of a row or column in its middle.
func centred(n *ui.Node) *ui.Node {
	n.Justify = ui.Middle
	return n
}

func aligned(align ui.Align, n *ui.Node) *ui.Node {
	n.Text.Align = align
	return n
}

func oneLine(n *ui.Node) *ui.Node {
	n.Text.OneLine = true
	return n
}

func text(value string, size float64, ink theme.Ink) *ui.Node {
	return &ui.Node{Role: ui.RoleText, Text: &ui.Text{Value: value, Size: size, Ink: ink}}
}

func bold(value string, size float64, ink theme.Ink) *ui.Node {
	n := oneLine(text(value, size, ink))
	n.Text.Bold = true
	return n
}

func heading(value string, size float64) *ui.Node {
	n := bold(value, size, theme.Text)
	n.Role = ui.RoleHeading
	return n
}

func paragraph(value string) *ui.Node { return text(value, bodySize, theme.Text) }

func note(value string) *ui.Node { return text(value, smallSize, theme.SoftText) }

func icon(shape ui.Shape, ink theme.Ink) *ui.Node {
	return &ui.Node{Icon: &ui.Icon{Shape: shape, Size: iconSize, Ink: ink}}
}

func chip(n *ui.Node, pad ui.Insets) *ui.Node {
	n.Fill, n.Radius, n.Pad = theme.Chip, corner, pad
	return n
}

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

// onlyIf returns n, or else nothing.
func onlyIf(wanted bool, n *ui.Node) *ui.Node {
	if !wanted {
		return nil
	}
	return n
}

// entry is a line of a menu.
func entry(id, label string, shape ui.Shape, action func()) *ui.Node {
	return pressable(id, label, action, chip(row(12, icon(shape, theme.Text), grow(bold(label, bodySize, theme.Text))), ui.Pad(14, 0)))
}

// still is a board that does not move.
func still(board core.Board, height float64) *ui.Node {
	return &ui.Node{Role: ui.RoleImage, Board: &ui.BoardView{Board: board}, Box: ui.Box{MinHeight: height}}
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

// figure is a number under its name.
func figure(label, value string) *ui.Node {
	n := chip(centred(column(0,
		aligned(ui.Middle, oneLine(text(label, 11, theme.SoftText))),
		aligned(ui.Middle, bold(value, 19, theme.Text)))), ui.Pad(6, 3))
	n.Role, n.MinHeight = ui.RoleText, 48
	return n
}
