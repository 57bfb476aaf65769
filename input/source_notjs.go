//go:build !js

package input

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"twenty48/internal/ui"
)

// wheelNotch is how far one notch of a wheel scrolls, in layout units.
const wheelNotch = 48

// padsWakeLoop is false: a resting engine waits only for its window's events.
const padsWakeLoop = false

// source reads keys, mouse and touch from the state that the engine gives once a tick.
type source struct {
	pressed, held []ebiten.Key
	latest        ebiten.Key
	repeats       repeater
	typing        bool
	typed         []rune

	cursor    ui.Point
	mouseDown bool

	touches  []ebiten.TouchID
	finger   ebiten.TouchID
	fingerAt ui.Point
	touching bool
}

func (*source) listen(func(ui.Intent)) {}

func (*source) focused() bool { return ebiten.IsFocused() }

func (s *source) holding() bool { return s.repeats.intent.Kind != 0 }

func (s *source) poll(intents []ui.Intent, now time.Time) []ui.Intent {
	return s.pollTouch(s.pollMouse(s.pollKeys(intents, now)))
}

// pollKeys recovers what it can of the order within a tick: a key that has come
// up again was pressed before one that is still down.
func (s *source) pollKeys(intents []ui.Intent, now time.Time) []ui.Intent {
	press := func(key ebiten.Key) {
		intent := chordOf(key).intent()
		if s.typing {
			intent = chordOf(key).whileTyping()
		}
		if intent.Kind != 0 {
			intents, s.latest = append(intents, intent), key
			s.repeats.start(intent, now)
		}
	}
	if s.typing {
		s.typed = ebiten.AppendInputChars(s.typed[:0])
		for _, char := range s.typed {
			intents = append(intents, ui.Intent{Kind: ui.Type, Number: int(char)})
		}
	}
	s.pressed = inpututil.AppendJustPressedKeys(s.pressed[:0])
	for _, key := range s.pressed {
		// A key that went down, up and down again counts here and below.
		if !isHeld(key) || inpututil.IsKeyJustReleased(key) && !slices.Contains(s.held, key) {
			press(key)
		}
	}
	for _, key := range s.pressed {
		if isHeld(key) {
			press(key)
		}
	}
	s.held = slices.DeleteFunc(inpututil.AppendPressedKeys(s.held[:0]), func(key ebiten.Key) bool { return !isHeld(key) })
	return s.repeats.poll(intents, isHeld(s.latest), now)
}

// whileTyping leaves a meaning only to the keys that give no character.
func (c chord) whileTyping() ui.Intent {
	switch c.key {
	case ebiten.KeyBackspace:
		return ui.Intent{Kind: ui.Erase}
	case ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeyEscape, ebiten.KeyTab,
		ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight:
	default:
		if !c.command {
			return ui.Intent{}
		}
	}
	return c.intent()
}

// isHeld differs from ebiten.IsKeyPressed for a key that came up within this tick.
func isHeld(key ebiten.Key) bool { return inpututil.KeyPressDuration(key) > 0 }

func chordOf(key ebiten.Key) chord {
	c := chord{
		key: key, alt: ebiten.IsKeyPressed(ebiten.KeyAlt), shift: ebiten.IsKeyPressed(ebiten.KeyShift),
		command: ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta),
	}
	if c.command {
		c.letter = ebiten.KeyName(key)
	}
	return c
}

func (s *source) pollMouse(intents []ui.Intent) []ui.Intent {
	const button = ebiten.MouseButtonLeft
	x, y := ebiten.CursorPositionF()
	add := func(kind ui.IntentKind) {
		intents = append(intents, ui.Intent{Kind: kind, Device: ui.Mouse, At: s.cursor})
	}
	if at := (ui.Point{X: x, Y: y}); at != s.cursor {
		s.cursor = at
		add(ui.PointerMove)
	}
	if inpututil.IsMouseButtonJustPressed(button) {
		if s.mouseDown {
			add(ui.PointerUp)
		}
		s.mouseDown = true
		add(ui.PointerDown)
	}
	if s.mouseDown && inpututil.MouseButtonPressDuration(button) == 0 {
		s.mouseDown = false
		add(ui.PointerUp)
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButton3) {
		add(ui.Back)
	}
	if _, notches := ebiten.Wheel(); notches != 0 {
		intents = append(intents, ui.Intent{Kind: ui.Wheel, Device: ui.Mouse, Scroll: -notches * wheelNotch})
	}
	return intents
}

// pollTouch follows the newest finger, so that two thumbs can swipe by turns.
func (s *source) pollTouch(intents []ui.Intent) []ui.Intent {
	add := func(kind ui.IntentKind) {
		intents = append(intents, ui.Intent{Kind: kind, Device: ui.Touch, At: s.fingerAt})
	}
	s.touches = ebiten.AppendTouchIDs(s.touches[:0])
	switch {
	case !s.touching:
	case !slices.Contains(s.touches, s.finger):
		s.touching = false
		add(ui.PointerUp)
	case touchAt(s.finger) != s.fingerAt:
		s.fingerAt = touchAt(s.finger)
		add(ui.PointerMove)
	}
	for _, id := range inpututil.AppendJustPressedTouchIDs(s.touches[:0]) {
		s.touching, s.finger, s.fingerAt = true, id, touchAt(id)
		add(ui.PointerDown)
	}
	return intents
}

func touchAt(id ebiten.TouchID) ui.Point {
	x, y := ebiten.TouchPositionF(id)
	return ui.Point{X: x, Y: y}
}
