package input

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"twenty48/core"
	"twenty48/internal/ui"
)

// chord is a key with the modifiers that were down.
type chord struct {
	key     ebiten.Key // a position, whatever is printed on it
	letter  string     // what is printed on it, if command is down
	command bool       // Ctrl or Cmd
	alt     bool
	shift   bool
}

// intent returns what a chord means. Its Kind is 0 if it means nothing.
func (c chord) intent() ui.Intent {
	if c.alt {
		return ui.Intent{}
	}
	if c.command {
		return ui.Intent{Kind: c.shortcut()}
	}
	var digit int
	if c.key >= ebiten.KeyNumpad0 && c.key <= ebiten.KeyNumpad9 {
		digit = '0' + int(c.key-ebiten.KeyNumpad0)
	}
	if d, ok := directionOf(c.key); ok {
		return ui.Intent{Kind: ui.Go, Direction: d, Seat: seatOf(c.key), Number: digit}
	}
	if digit != 0 {
		return ui.Intent{Kind: ui.NumberPad, Number: digit}
	}
	if kind := c.plain(); kind != 0 {
		return ui.Intent{Kind: kind}
	}
	if intent := c.paging(); intent.Kind != 0 {
		return intent
	}
	return c.reading()
}

func (c chord) paging() ui.Intent {
	switch c.key {
	case ebiten.KeyPageDown:
		return ui.Intent{Kind: ui.Page, Number: 1}
	case ebiten.KeyPageUp:
		return ui.Intent{Kind: ui.Page, Number: -1}
	case ebiten.KeyEnd:
		return ui.Intent{Kind: ui.PageToEnd, Number: 1}
	case ebiten.KeyHome:
		return ui.Intent{Kind: ui.PageToEnd, Number: -1}
	case ebiten.KeyM:
		if c.shift {
			return ui.Intent{Kind: ui.ToMistake, Number: -1}
		}
		return ui.Intent{Kind: ui.ToMistake, Number: 1}
	default:
		return ui.Intent{}
	}
}

// reading returns the intent of a key that has a screen reader speak. These keys
// are in the same places on every layout, since they are told to the player by name.
func (c chord) reading() ui.Intent {
	switch digit := c.key >= ebiten.KeyDigit1 && c.key <= ebiten.KeyDigit8; {
	case digit && c.shift:
		return ui.Intent{Kind: ui.ReadColumn, Number: int(c.key - ebiten.KeyDigit1)}
	case digit:
		return ui.Intent{Kind: ui.ReadRow, Number: int(c.key - ebiten.KeyDigit1)}
	case c.key == ebiten.KeyDigit9:
		return ui.Intent{Kind: ui.ReadBoard}
	case c.key == ebiten.KeyDigit0:
		return ui.Intent{Kind: ui.ReadScore}
	}
	return ui.Intent{}
}

func directionOf(key ebiten.Key) (d core.Direction, ok bool) {
	switch key {
	case ebiten.KeyArrowUp, ebiten.KeyW, ebiten.KeyK, ebiten.KeyNumpad8:
		return core.Up, true
	case ebiten.KeyArrowDown, ebiten.KeyS, ebiten.KeyJ, ebiten.KeyNumpad2:
		return core.Down, true
	case ebiten.KeyArrowLeft, ebiten.KeyA, ebiten.KeyH, ebiten.KeyNumpad4:
		return core.Left, true
	case ebiten.KeyArrowRight, ebiten.KeyD, ebiten.KeyL, ebiten.KeyNumpad6:
		return core.Right, true
	default:
		return 0, false
	}
}

func seatOf(key ebiten.Key) ui.Seat {
	switch key {
	case ebiten.KeyW, ebiten.KeyA, ebiten.KeyS, ebiten.KeyD:
		return ui.FirstSeat
	default:
		return ui.SecondSeat
	}
}

func (c chord) plain() ui.IntentKind {
	switch c.key {
	case ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace:
		return ui.Press
	case ebiten.KeyEscape:
		return ui.Back
	case ebiten.KeyTab:
		if c.shift {
			return ui.FocusPrevious
		}
		return ui.FocusNext
	case ebiten.KeyZ, ebiten.KeyU, ebiten.KeyBackspace:
		return ui.Undo
	case ebiten.KeyY:
		return ui.Redo
	case ebiten.KeyX:
		return ui.Swap
	case ebiten.KeyC:
		return ui.Remove
	case ebiten.KeyT:
		return ui.Hint
	case ebiten.KeyN, ebiten.KeyR:
		return ui.NewGame
	case ebiten.KeyF11:
		return ui.FullScreen
	default:
		return 0
	}
}

// shortcut goes by the letter on the key, as shortcuts do in every program. On a
// layout without Latin letters it goes by the position.
func (c chord) shortcut() ui.IntentKind {
	letter := c.letter
	if len(letter) != 1 {
		letter = c.key.String()
	}
	switch strings.ToUpper(letter) {
	case "Z":
		if c.shift {
			return ui.Redo
		}
		return ui.Undo
	case "Y":
		return ui.Redo
	case "C":
		return ui.Copy
	case "V":
		return ui.Paste
	}
	return 0
}

// KeyLabel returns what the player's keyboard has printed where a US keyboard
// has letter. Call it only while handling an intent.
func KeyLabel(letter string) string {
	var key ebiten.Key
	if key.UnmarshalText([]byte(letter)) == nil {
		if name := ebiten.KeyName(key); name != "" {
			return strings.ToUpper(name)
		}
	}
	return letter
}
