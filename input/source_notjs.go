//go:build !js

package input

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"twenty48/internal/platform/device"
	"twenty48/internal/ui"
)

// wheelNotch is how far one notch of a wheel scrolls, in layout units.
const wheelNotch = 48

// padsWakeLoop is false: a resting engine waits only for its window's events.
const padsWakeLoop = false

// source takes keys and mouse from the state that the engine gives once a tick. A
// desktop has no touches, and a phone's app reports them one by one, for [Fingers].
type source struct {
	held    []ebiten.Key // at the end of the tick before
	latest  ebiten.Key
	repeats repeater
	typing  bool

	cursor    ui.Point
	mouseDown bool
}

func (*source) listen(func(ui.Intent)) {}

func (s *source) holding() bool { return s.repeats.intent.Kind != 0 }

func (s *source) poll(intents []ui.Intent, state *device.State, now time.Time) []ui.Intent {
	return s.pollMouse(s.pollKeys(intents, &state.Keys, now), state.Mouse)
}

// pollKeys recovers what it can of the order within a tick: a key that has come
// up again was pressed before one that is still down.
func (s *source) pollKeys(intents []ui.Intent, keys *device.Keys, now time.Time) []ui.Intent {
	press := func(key ebiten.Key) {
		c := chordOf(keys, key)
		intent := c.intent()
		if s.typing {
			intent = c.whileTyping()
		}
		if intent.Kind != 0 {
			intents, s.latest = append(intents, intent), key
			s.repeats.start(intent, now)
		}
	}
	if s.typing {
		for _, char := range keys.Typed {
			intents = append(intents, ui.Intent{Kind: ui.Type, Number: int(char)})
		}
	}
	for _, key := range keys.Pressed {
		// A key that went down, up and down again counts here and below.
		if !slices.Contains(keys.Held, key) || slices.Contains(keys.Released, key) && !slices.Contains(s.held, key) {
			press(key)
		}
	}
	for _, key := range keys.Pressed {
		if slices.Contains(keys.Held, key) {
			press(key)
		}
	}
	s.held = append(s.held[:0], keys.Held...)
	return s.repeats.poll(intents, slices.Contains(keys.Held, s.latest), now)
}

func chordOf(k *device.Keys, key ebiten.Key) chord {
	c := chord{key: key, alt: k.Alt, shift: k.Shift, command: k.Command}
	if c.command {
		c.letter = ebiten.KeyName(key)
	}
	return c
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

func (s *source) pollMouse(intents []ui.Intent, mouse device.Mouse) []ui.Intent {
	add := func(kind ui.IntentKind) {
		intents = append(intents, ui.Intent{Kind: kind, Device: ui.Mouse, At: s.cursor})
	}
	if mouse.At != s.cursor {
		s.cursor = mouse.At
		add(ui.PointerMove)
	}
	if mouse.Pressed {
		if s.mouseDown {
			add(ui.PointerUp)
		}
		s.mouseDown = true
		add(ui.PointerDown)
	}
	if s.mouseDown && !mouse.Held {
		s.mouseDown = false
		add(ui.PointerUp)
	}
	if mouse.Back {
		add(ui.Back)
	}
	if mouse.Wheel != 0 {
		intents = append(intents, ui.Intent{Kind: ui.Wheel, Device: ui.Mouse, Scroll: -mouse.Wheel * wheelNotch})
	}
	return intents
}
