// Package device holds the state of keyboard, mouse and gamepads in one tick, as
// plain values. Package input fills them in from the engine and turns them into
// intents; a test fills them in by hand.
package device

import (
	"github.com/hajimehoshi/ebiten/v2"

	"twenty48/internal/ui"
)

// State is what the engine reports of the devices in one tick. In a browser only
// the gamepads are read this way.
type State struct {
	Keys  Keys
	Mouse Mouse
	Pads  []Pad // all that are plugged in
	// InBackground says that a gamepad is in use while another window has the focus.
	InBackground bool
}

// Keys is the keyboard in one tick.
type Keys struct {
	Pressed, Released []ebiten.Key // in this tick, in no order
	Held              []ebiten.Key // at its end
	Typed             []rune

	Alt, Shift, Command bool // Command is Ctrl or Cmd
}

// Mouse is the mouse in one tick.
type Mouse struct {
	At            ui.Point // in the screen's pixels
	Pressed, Held bool     // the left button: in this tick, and at its end
	Back          bool     // the side button was pressed
	Wheel         float64  // in notches, positive toward the start
}

// Pad is a gamepad in one tick.
type Pad struct {
	ID       ebiten.GamepadID
	Standard bool   // its layout is known
	Buttons  uint32 // a bit for each that is down, by its standard number or else its own
	Stick    ui.Point
}
