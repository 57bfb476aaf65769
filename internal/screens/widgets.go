package screens

import (
	"slices"

	"twenty48/core"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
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

// onlyIf returns n, or else nothing.
func onlyIf(wanted bool, n *ui.Node) *ui.Node {
	if !wanted {
		return nil
	}
	return n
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

// figure is a number under its name.
func figure(label, value string) *ui.Node {
	n := chip(centred(column(0,
		aligned(ui.Middle, oneLine(text(label, 11, theme.SoftText))),
		aligned(ui.Middle, bold(value, 19, theme.Text)))), ui.Pad(6, 3))
	n.Role, n.MinHeight = ui.RoleText, 48
	return n
}

// still is a board that does not move.
func still(board core.Board, height float64) *ui.Node {
	return &ui.Node{Role: ui.RoleImage, Board: &ui.BoardView{Board: board}, Box: ui.Box{MinHeight: height}}
}

func tile(value core.Tile, side float64) *ui.Node {
	return &ui.Node{Role: ui.RoleImage, Label: value.String(), Tile: value, Box: ui.Box{Width: side, MinHeight: side}}
}
