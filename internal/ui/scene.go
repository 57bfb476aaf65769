package ui

import "twenty48/internal/ui/theme"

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

// Speech is words for a screen reader to say once. Count tells them from the last.
type Speech struct {
	Count int    `json:"count"`
	Words string `json:"words"`
}
