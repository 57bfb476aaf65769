package ui

import (
	"twenty48/core"
	"twenty48/internal/ui/theme"
)

// Icon is a small line drawing.
type Icon struct {
	Shape Shape
	Size  float64
	Ink   theme.Ink
}

// Shape names an icon.
type Shape uint8

// The icons.
const (
	IconBack Shape = iota
	IconForward
	IconMenu
	IconClose
	IconUndo
	IconRedo
	IconPlay
	IconPause
	IconPlus
	IconMinus
	IconGrid
	IconList
	IconTrophy
	IconChart
	IconSliders
	IconHelp
	IconShare
	IconImport
	IconExpand
	IconBulb
	IconSearch
	IconFast
	IconFlag
	IconCalendar
	IconPencil
	IconCap
	IconCheck
	IconBin
	IconSwap
	IconSound
	IconMuted
	IconArrow // up; see [Arrow]
)

// Arrow returns the icon of an arrow that points in a direction.
func Arrow(d core.Direction) Shape { return IconArrow + Shape(d) }
