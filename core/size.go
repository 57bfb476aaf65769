package core

import (
	"fmt"
	"strconv"
	"strings"
)

// The limits on each side of a board.
const (
	MinSide = 2
	MaxSide = 8
)

// Size is the shape of a board.
type Size struct{ Rows, Cols int }

// Cell is a place on a board, counted from 0 at the top left.
type Cell struct{ Row, Col int }

// ParseSize reads "4" or "ROWSxCOLS", such as "3x4".
func ParseSize(text string) (Size, error) {
	rowText, colText, found := strings.Cut(strings.ToLower(text), "x")
	if !found {
		colText = rowText
	}
	rows, rowErr := strconv.Atoi(strings.TrimSpace(rowText))
	cols, colErr := strconv.Atoi(strings.TrimSpace(colText))
	if rowErr != nil || colErr != nil {
		return Size{}, newProblem("{0} is not a size: write 4, or ROWSxCOLS such as 3x4", quote(text))
	}
	size := Size{rows, cols}
	return size, size.check()
}

// String returns the size as "ROWSxCOLS".
func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Rows, s.Cols) }

// Cells returns the number of cells on a board of this size.
func (s Size) Cells() int { return s.Rows * s.Cols }

func (s Size) check() error {
	if min(s.Rows, s.Cols) < MinSide || max(s.Rows, s.Cols) > MaxSide {
		return newProblem("a board cannot be {0}: each side is {1} to {2}", s, MinSide, MaxSide)
	}
	return nil
}

func (s Size) contains(c Cell) bool {
	return c.Row >= 0 && c.Row < s.Rows && c.Col >= 0 && c.Col < s.Cols
}
