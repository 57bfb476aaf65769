package boardview

import (
	"twenty48/core"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// picker is the choice of tiles for a swap or a removal, while that is under way.
type picker struct {
	power  core.Power
	cursor core.Cell  // for keyboard and gamepad
	first  *core.Cell // the tile of a swap that has been chosen, or nil
}

// Picking reports whether the player is choosing tiles for a power-up.
func (v *View) Picking() bool { return v.picker != nil }

func (v *View) startPicking(p core.Power) {
	v.swipe, v.picker = swipe{}, &picker{power: p}
	for cell, tile := range v.motions.Board.All() {
		if tile.Rank() > 0 {
			v.picker.cursor = cell
			break
		}
	}
	w := v.env.Words
	v.env.Notices.Speech.Say(v.prompt() + " " + w.T("The arrows go from cell to cell, and Enter chooses.") + " " + w.TileAt(v.motions.Board, v.picker.cursor))
}

func (v *View) stopPicking() {
	v.picker = nil
	v.env.Stack.Surface().Focus("")
	v.env.Notices.Speech.Say(v.env.Words.T("Arrow keys move the tiles."))
}

func (v *View) prompt() string {
	switch w := v.env.Words; {
	case v.picker.power == core.Remove:
		return w.T("Choose a number to remove.")
	case v.picker.first == nil:
		return w.T("Choose two tiles to swap.")
	default:
		return w.T("Now choose another number.")
	}
}

// steerPicker reports whether it has dealt with the intent.
func (v *View) steerPicker(intent ui.Intent) bool {
	switch surface := v.env.Stack.Surface(); {
	case intent.Kind == ui.Go:
		surface.Focus("")
		v.picker.cursor, _ = ui.NextCell(v.Size(), v.picker.cursor, intent.Direction)
		v.env.Notices.Speech.Say(v.env.Words.TileAt(v.motions.Board, v.picker.cursor))
	case intent.Kind == ui.Back && !intent.Repeat:
		v.stopPicking()
	case intent.Kind == ui.Press && !intent.Repeat && surface.Focused() == nil:
		v.pick(v.picker.cursor)
	default:
		return false
	}
	return true
}

// pick chooses a cell's tile, and uses the power-up once it has all that it needs. A second
// tile with the same number takes the place of the first, and the same tile is let go.
func (v *View) pick(cell core.Cell) {
	p, board := v.picker, v.motions.Board
	p.cursor = cell
	switch tile := board.At(cell); {
	case tile.Rank() == 0:
	case p.power == core.Remove:
		v.use(core.Use{Power: core.Remove, Tile: tile})
		return
	case p.first != nil && board.At(*p.first) != tile:
		v.use(core.Use{Power: core.Swap, Cells: [2]core.Cell{*p.first, cell}})
		return
	case p.first != nil && *p.first == cell:
		p.first = nil
	default:
		p.first = &cell
	}
	v.env.Notices.Speech.Say(v.prompt())
}

func (v *View) use(use core.Use) {
	v.stopPicking()
	if err := v.session.Use(use); err != nil { // the time has just run out
		v.env.Notices.Warn(v.env.Words.T("That cannot be used."), err)
	}
}

// pickerMarks returns the cursor's cell and the chosen one.
func (v *View) pickerMarks() (cells []core.Cell) {
	if v.picker.first != nil {
		cells = append(cells, *v.picker.first)
	}
	if v.env.Stack.ShowsFocus() {
		cells = append(cells, v.picker.cursor)
	}
	return cells
}

// pickerCells lets a pointer or a screen reader choose on a board that has its place.
func (v *View) pickerCells(place ui.Rect) *ui.Node {
	board := v.motions.Board
	return widget.Free(place, widget.CellButtons(board, place, func(cell core.Cell) string { return v.env.Words.TileAt(board, cell) }, v.pick)...)
}

func (v *View) pickerBar() *ui.Node {
	prompt := widget.Aligned(ui.Middle, widget.Text(v.prompt(), widget.SmallSize, theme.Text))
	prompt.Text.Bold = true
	box := widget.Primary(widget.Chip(widget.Centred(widget.Column(0, prompt)), ui.Pad(4, 0)))
	box.ID = "prompt"
	return widget.Tight(widget.Row(widget.Gap, widget.Grow(box), widget.IconButton("cancel", v.env.Words.T("Cancel"), ui.IconClose, v.stopPicking)))
}
