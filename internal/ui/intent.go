package ui

import "twenty48/core"

// IntentKind is what the player wants, whatever the device.
type IntentKind uint8

// The kinds of intent. The top screen decides what each one does.
const (
	Go IntentKind = iota + 1 // in a direction: move tiles, or move the focus
	Press
	Back
	Menu
	FocusNext
	FocusPrevious
	Undo
	Redo
	Swap // with Remove, asks for that power-up
	Remove
	Hint
	NewGame
	FullScreen
	Copy
	Paste

	// For these, Number is 1 toward the end and -1 toward the start.
	Page      // scroll by a page; on a board, read out the next cell
	PageToEnd // scroll all the way; in a replay, go to that end
	ToMistake // go to the nearest mistake in a game

	// NumberPad is one of its digits that is no direction. Number is the character, as it
	// is in a Go from the number pad.
	NumberPad

	// These edit a text.
	Type // Number is the character
	Erase

	// These come from the page's mirror, and name their Target.
	FocusOn
	Activate
	SetValue

	// These have something read out.
	ReadRow    // Number counts from 0
	ReadColumn // likewise
	ReadBoard
	ReadScore

	PointerDown
	PointerMove // also with no button down
	PointerUp
	PointerCancel
	Wheel

	// Finger is an event of one finger, for a screen that follows each by itself. Number
	// tells the fingers apart, and Phase is the kind of the event, from PointerDown on.
	Finger
)

// Device is a kind of thing that the player plays with.
type Device uint8

// The devices.
const (
	Keyboard Device = iota
	Mouse
	Touch
	Gamepad
)

// Seat is one of two players who share a device. Only a screen for two asks about it.
type Seat uint8

// The seats.
const (
	FirstSeat  Seat = iota // W, A, S and D, and the gamepad that was used first
	SecondSeat             // the other direction keys, and the other gamepad
)

// Intent is one thing that the player did.
type Intent struct {
	Kind      IntentKind
	Device    Device
	Direction core.Direction // for Go
	Seat      Seat           // for Go
	Phase     IntentKind     // for Finger
	Repeat    bool           // it comes from holding a key or button down
	At        Point          // for pointers: in the screen's own pixels, until [Viewport.ToUnits]
	Target    string         // a node's id
	Number    int
	Scroll    float64 // for Wheel: in layout units, positive toward the end
}

// IsPointer reports whether the intent is part of a click, tap or drag.
func (i Intent) IsPointer() bool { return i.Kind >= PointerDown && i.Kind <= PointerCancel }

// Digit returns the digit on the key that gave the intent, for a screen that has
// numbers typed and not read out. Some keyboards need Shift for a digit.
func (i Intent) Digit() (digit int, ok bool) {
	switch i.Kind {
	case Go, NumberPad:
		return i.Number - '0', i.Number != 0
	case ReadRow, ReadColumn:
		return i.Number + 1, true
	case ReadBoard:
		return 9, true
	case ReadScore:
		return 0, true
	default:
		return 0, false
	}
}
