package harness

import (
	"strings"

	"twenty48/core"
)

// Key is a key of a US keyboard, with the modifiers held while it is pressed.
type Key struct {
	keysym    string // its name in X
	code      string // KeyboardEvent.code
	value     string // KeyboardEvent.key
	virtual   int64  // KeyboardEvent.keyCode
	ctrl, alt bool
}

// Arrow returns the arrow key for a direction.
func Arrow(d core.Direction) Key {
	name := [...]string{core.Up: "Up", core.Down: "Down", core.Left: "Left", core.Right: "Right"}[d]
	virtual := [...]int64{core.Left: 37, core.Up: 38, core.Right: 39, core.Down: 40}[d]
	return Key{keysym: name, code: "Arrow" + name, value: "Arrow" + name, virtual: virtual}
}

// Arrows returns the arrow keys for a list of moves.
func Arrows(moves []core.Direction) []Key {
	keys := make([]Key, len(moves))
	for i, move := range moves {
		keys[i] = Arrow(move)
	}
	return keys
}

// Numpad returns the number pad's key for a direction, with Num Lock off.
func Numpad(d core.Direction) Key {
	key := Arrow(d)
	key.keysym = "KP_" + key.keysym
	key.code = "Numpad" + [...]string{core.Up: "8", core.Down: "2", core.Left: "4", core.Right: "6"}[d]
	return key
}

// Letter returns the key of a letter from 'a' to 'z'.
func Letter(letter byte) Key {
	lower := string(letter)
	upper := strings.ToUpper(lower)
	return Key{keysym: lower, code: "Key" + upper, value: lower, virtual: int64(upper[0])}
}

// Enter returns the Enter key.
func Enter() Key { return Key{keysym: "Return", code: "Enter", value: "Enter", virtual: 13} }

// Escape returns the Esc key.
func Escape() Key { return Key{keysym: "Escape", code: "Escape", value: "Escape", virtual: 27} }

// TabKey returns the Tab key.
func TabKey() Key { return Key{keysym: "Tab", code: "Tab", value: "Tab", virtual: 9} }

// PageUp returns the Page Up key.
func PageUp() Key { return Key{keysym: "Prior", code: "PageUp", value: "PageUp", virtual: 33} }

// PageDown returns the Page Down key.
func PageDown() Key { return Key{keysym: "Next", code: "PageDown", value: "PageDown", virtual: 34} }

// End returns the End key.
func End() Key { return Key{keysym: "End", code: "End", value: "End", virtual: 35} }

// Home returns the Home key.
func Home() Key { return Key{keysym: "Home", code: "Home", value: "Home", virtual: 36} }

// F5 returns the key that reloads a page.
func F5() Key { return Key{keysym: "F5", code: "F5", value: "F5", virtual: 116} }

// WithCtrl returns the key as pressed while Ctrl is held.
func (k Key) WithCtrl() Key {
	k.ctrl = true
	return k
}

// WithAlt returns the key as pressed while Alt is held.
func (k Key) WithAlt() Key {
	k.alt = true
	return k
}

// String returns the key as xdotool spells it, such as "ctrl+Left".
func (k Key) String() string {
	name := k.keysym
	if k.alt {
		name = "alt+" + name
	}
	if k.ctrl {
		name = "ctrl+" + name
	}
	return name
}
