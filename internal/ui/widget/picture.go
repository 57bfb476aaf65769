package widget

import (
	"fmt"
	"image/color"
	"slices"

	"twenty48/core"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// Icon is a small line drawing.
func Icon(shape ui.Shape, ink theme.Ink) *ui.Node {
	return &ui.Node{Icon: &ui.Icon{Shape: shape, Size: iconSize, Ink: ink}}
}

// StillBoard is a board that does not move.
func StillBoard(board core.Board, height float64) *ui.Node {
	return &ui.Node{Role: ui.RoleImage, Board: &ui.BoardView{Board: board}, Box: ui.Box{MinHeight: height}}
}

// Marked puts a ring around some cells of a board.
func Marked(cells []core.Cell, board *ui.Node) *ui.Node {
	board.Marked = cells
	return board
}

// CellButtons covers each cell of a board that fills a place with a node for the pointer,
// and with a button for screen readers.
func CellButtons(board core.Board, place ui.Rect, label func(core.Cell) string, press func(core.Cell)) (nodes []*ui.Node) {
	width, height := place.W/float64(board.Size().Cols), place.H/float64(board.Size().Rows)
	for cell := range board.All() {
		rect := ui.Rect{X: place.X + float64(cell.Col)*width, Y: place.Y + float64(cell.Row)*height, W: width, H: height}
		id, action := fmt.Sprintf("cell-%d-%d", cell.Row+1, cell.Col+1), func() { press(cell) }
		nodes = append(nodes,
			&ui.Node{ID: id, Role: ui.RoleGesture, Label: label(cell), Action: action, Rect: rect},
			&ui.Node{ID: "tap-" + id, Action: action, Rect: rect})
	}
	return nodes
}

// Tile is a single tile.
func Tile(value core.Tile, side float64) *ui.Node {
	return &ui.Node{Role: ui.RoleImage, Label: value.String(), Tile: value, Box: ui.Box{Width: side, MinHeight: side}}
}

// EmptyCell is a cell without a tile, in a [Framed] choice.
func EmptyCell() *ui.Node { return &ui.Node{Fill: theme.Cell, Radius: Corner / 2} }

// Swatch is a patch of a colour.
func Swatch(c color.NRGBA) *ui.Node { return &ui.Node{Swatch: c, Radius: Corner / 2} }

// Bar is a track with a share of it, from 0 to 1, filled from the left.
func Bar(share float64) *ui.Node {
	n := Filled(Row(0), share)
	n.MinHeight = 12
	return n
}

// BarIn is a [Bar] in another colour than the accent's.
func BarIn(ink theme.Ink, share float64) *ui.Node {
	n := Bar(share)
	n.Children[0].Fill = ink
	return n
}

// FaintBar is a [Bar] that stands back beside another.
func FaintBar(share float64) *ui.Node {
	n := Bar(share)
	n.Children[0].Opacity = 0.35
	return n
}

// Filled makes an empty row or column a track, with a share of it in the accent's
// colour: from the left, or from the bottom.
func Filled(track *ui.Node, share float64) *ui.Node {
	track.Fill, track.Opacity, track.Radius = theme.Cell, 0.45, 3
	track.Children = []*ui.Node{{Fill: theme.Accent, Radius: 3, Box: ui.Box{Grow: share}}, {Box: ui.Box{Grow: 1 - share}}}
	if track.Axis == ui.Column {
		slices.Reverse(track.Children)
	}
	return track
}
