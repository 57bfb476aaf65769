// Package ui is the tree of nodes that stands between screens and pixels, with
// its layout, focus and scrolling, and the intents that act on it.
package ui

import (
	"iter"
	"time"

	"twenty48/core"
	"twenty48/internal/theme"
)

// Role is what a node is to the player.
type Role uint8

// The roles.
const (
	RoleNone Role = iota // it only arranges or decorates
	RoleHeading
	RoleText
	RoleButton
	RoleGesture // a button that only screen readers have, in place of a gesture
	RoleRadio
	RoleSlider
	RoleBoard
	RoleImage
	RoleGroup
	RoleDialog // while one shows, the focus stays inside it
	RoleStatus
)

// Axis is how a node arranges its children.
type Axis uint8

// The axes.
const (
	Column Axis = iota
	Row
	Free // the children have been placed already
)

// Align is where content sits across the room that it has.
type Align uint8

// The alignments.
const (
	Start Align = iota
	Middle
	End
)

// Node is one part of a screen.
type Node struct {
	ID       string // the same in every rebuild; nodes with an action need one
	Role     Role
	Label    string // what the node is called, where its text does not say
	Help     string // what a screen reader adds to the label
	Selected bool
	Disabled bool
	Action   func()
	Children []*Node

	Box
	Fill     theme.Ink
	Opacity  float64 // of the fill; 0 means 1
	Radius   float64
	Raised   bool      // it casts a shadow
	Appeared time.Time // it fades in from then on

	// A node shows at most one of these, or its children.
	Text   *Text
	Icon   *Icon
	Board  *BoardView
	Tile   core.Tile
	Chart  *Chart
	Slider *Slider
	Gain   *Gain

	// Layout sets these. Inside a scrolling node, Rect is before scrolling.
	Rect    Rect
	Overrun float64 // how much taller the children of a scrolling node are than it
	Offset  float64 // how far a scrolling node is scrolled
}

// Box is how a node is laid out.
type Box struct {
	Axis      Axis
	Gap       float64
	Pad       Insets
	Width     float64 // in a row; 0 fits the content
	MinHeight float64
	Grow      float64 // its share of the room left over
	Justify   Align   // where children sit along the axis if none grows
	Scrolls   bool
	Tight     bool // a row that stays one, however large its text
}

// Text is words to show.
type Text struct {
	Value   string
	Size    float64
	Bold    bool
	Ink     theme.Ink
	Align   Align
	Fixed   bool // it keeps its size, whatever the system asks for
	OneLine bool // it shrinks to fit instead of wrapping

	// Layout sets these.
	Lines    []string
	DrawSize float64
	Cut      bool // some of it did not fit
}

// LineHeight returns the distance from one line to the next.
func (t *Text) LineHeight() float64 { return max(t.Size, t.DrawSize) * 1.35 }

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
	IconArrow // up; see [Arrow]
)

// Arrow returns the icon of an arrow that points in a direction.
func Arrow(d core.Direction) Shape { return IconArrow + Shape(d) }

// Slider is a whole number from 0 to Max that can be dragged.
type Slider struct {
	Value, Max int
	Set        func(value int)
}

// SliderInset keeps a slider's knob inside its node.
const SliderInset = 12

// Chart is a series of values, each from 0 to 1, spread evenly from left to right.
// It must not change once it has been shown. A node with a Slider too shows the
// slider's value as a line across the chart.
type Chart struct {
	Values []float64
	// Pending is the number of values still to come, for which room is left.
	Pending int
	Marks   []Mark
}

// Mark is a dot on one of a chart's values.
type Mark struct {
	Index int
	Grave bool
}

// Place returns where a value lies, as shares of the width and, from the top, the height.
func (c *Chart) Place(index int) Point {
	x := 0.5
	if last := len(c.Values) + c.Pending - 1; last > 0 {
		x = float64(index) / float64(last)
	}
	return Point{x, 1 - max(0, min(c.Values[index], 1))}
}

// Gain is points just scored, which rise from the node and fade.
type Gain struct {
	Text string
	At   time.Time
}

// Focusable reports whether keyboard and gamepad can go to the node.
func (n *Node) Focusable() bool {
	return n.Role != RoleNone && n.Role != RoleBoard && !n.Disabled && n.isControl()
}

func (n *Node) isControl() bool { return n.Action != nil && n.Role != RoleGesture || n.Slider != nil }

// Scope returns the part of the tree that keyboard and gamepad can reach.
func (n *Node) Scope() *Node {
	scope := n
	for part := range n.All() {
		if part.Role == RoleDialog {
			scope = part
		}
	}
	return scope
}

// All yields the node and all below it, in the order of reading and drawing.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.walk(yield) }
}

func (n *Node) walk(yield func(*Node) bool) bool {
	if !yield(n) {
		return false
	}
	for _, child := range n.Children {
		if !child.walk(yield) {
			return false
		}
	}
	return true
}

// Find returns the node with an id, or nil.
func (n *Node) Find(id string) *Node {
	for node := range n.All() {
		if node.ID == id && id != "" {
			return node
		}
	}
	return nil
}

// Scene is all that it takes to draw a frame.
type Scene struct {
	Root     *Node
	Viewport Viewport
	Theme    *theme.Theme
	// Tempo multiplies the speed of all motion. At 0 nothing moves.
	Tempo float64
	// The ids of the nodes that have the focus ring, the mouse and a finger on them.
	Focused, Hovered, Pressed string
}
