package editor

import (
	"strconv"
	"strings"

	"twenty48/core"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// boardID names the board. For keyboard and gamepad it is one control with a cursor,
// so that Tab need not pass 64 cells.
const boardID = "cells"

// placeBoard fills an area that has been laid out with the board, and covers each
// cell with a node for the pointer and a button for screen readers.
func (s *Screen) placeBoard(area *ui.Node) {
	size := s.board.Size()
	fit := ui.FitBoard(size, area.Rect)
	board := widget.Pressable(boardID, s.Words.T("Board")+": "+s.describe(s.cursor), s.pressAtCursor, widget.StillBoard(s.board, 0))
	board.Rect, board.Radius, board.FocusedFirst = fit.Centered(max(fit.W, widget.ControlHeight), max(fit.H, widget.ControlHeight)), widget.Corner, true
	board.Help = s.Words.T("The arrows go from cell to cell, and Enter puts the chosen tile there. Or type a number, and Space for the next cell.")
	if s.Stack.ShowsFocus() {
		board.Marked = []core.Cell{s.cursor}
	}
	area.Axis, area.Children = ui.Free, append([]*ui.Node{board}, widget.CellButtons(s.board, fit, s.describe, s.press)...)
}

func (s *Screen) describe(cell core.Cell) string { return s.Words.TileAt(s.board, cell) }

// moveCursor goes to a cell, and has a screen reader say what is there.
func (s *Screen) moveCursor(to core.Cell) {
	s.cursor, s.typed = to, ""
	s.Notices.Speech.Say(s.describe(to))
}

// press puts the chosen tile on a cell, or takes it off if it is there already.
func (s *Screen) press(cell core.Cell) {
	tile := s.chosen
	if s.board.At(cell) == tile {
		tile = 0
	}
	s.change(s.board.With(cell, tile))
	s.moveCursor(cell)
}

// pressAtCursor is press, except that after a typed number it goes to the next cell.
func (s *Screen) pressAtCursor() {
	if s.typed == "" {
		s.press(s.cursor)
		return
	}
	size := s.board.Size()
	next := (s.cursor.Row*size.Cols + s.cursor.Col + 1) % size.Cells()
	s.moveCursor(core.Cell{Row: next / size.Cols, Col: next % size.Cols})
}

// Handle implements [screens.Handler].
func (s *Screen) Handle(intent ui.Intent) bool {
	if digit, ok := intent.Digit(); ok {
		s.Stack.Surface().Reveal(boardID)
		s.typeDigit(strconv.Itoa(digit))
		return true
	}
	switch focused := s.Stack.Surface().Focused(); {
	case intent.Kind == ui.Undo:
		s.undo()
		return true
	case intent.Kind == ui.Go && focused != nil && focused.ID == boardID:
		return s.step(intent.Direction)
	}
	return false
}

// step moves the cursor, and reports false at the board's edge, where the focus moves on.
func (s *Screen) step(d core.Direction) bool {
	to, ok := ui.NextCell(s.board.Size(), s.cursor, d)
	if !ok {
		return false
	}
	s.moveCursor(to)
	s.Stack.Surface().Reveal(boardID)
	return true
}

// typeDigit adds a digit to the number at the cursor, or begins another number with it.
func (s *Screen) typeDigit(digit string) {
	for _, typed := range []string{s.typed + digit, digit} {
		tile, ok := s.tileBeginning(typed)
		if !ok {
			continue
		}
		if isFirst := typed == digit; isFirst {
			s.change(s.board.With(s.cursor, tile))
		} else { // one undo takes back the whole number
			s.show(s.board.With(s.cursor, tile))
		}
		s.moveCursor(s.cursor)
		s.typed = typed
		return
	}
}

// tileBeginning returns the smallest tile whose number begins with some digits.
func (s *Screen) tileBeginning(digits string) (tile core.Tile, ok bool) {
	if digits == "0" {
		return 0, true
	}
	for rank := 1; rank <= core.MaxTile.Rank(); rank++ {
		if tile := s.merge.Tile(rank); strings.HasPrefix(tile.String(), digits) {
			return tile, true
		}
	}
	return 0, false
}
