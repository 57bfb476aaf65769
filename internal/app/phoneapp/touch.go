//go:build !js

package phoneapp

import "twenty48/internal/ui"

// Touches come from the native app and not through the engine, which loses one
// that is shorter than a tick and cannot tell a cancelled touch from a tap.
// Places are in dp or points, and finger is any number that lasts as long as the touch.

// TouchDown reports that a finger has landed.
func (g *Game) TouchDown(finger int64, x, y float64) { g.app.Touch(ui.PointerDown, finger, x, y) }

// TouchMove reports where a finger is now.
func (g *Game) TouchMove(finger int64, x, y float64) { g.app.Touch(ui.PointerMove, finger, x, y) }

// TouchUp reports that a finger has lifted.
func (g *Game) TouchUp(finger int64, x, y float64) { g.app.Touch(ui.PointerUp, finger, x, y) }

// TouchCancel reports that the system has taken a touch for itself. It presses nothing.
func (g *Game) TouchCancel(finger int64) { g.app.Touch(ui.PointerCancel, finger, 0, 0) }
