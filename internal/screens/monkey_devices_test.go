//go:build !js

package screens_test

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"twenty48/internal/platform/device"
	"twenty48/internal/ui"
)

// tick does with the devices' state what the game's loop does, and returns what it meant.
func (m *monkey) tick() []ui.Intent {
	d := &m.devices
	m.reader.SetTyping(m.stack.Typing())
	intents := m.reader.Translate(nil, d, m.now)
	m.note("%+v, which means %+v", device.State{Keys: d.Keys, Mouse: d.Mouse, Pads: slices.Clone(d.Pads)}, intents)
	for _, intent := range intents {
		m.meant[intent.Kind] = true
		m.stack.Handle(intent)
	}
	d.Keys, d.Mouse = device.Keys{Held: slices.Clone(d.Keys.Held)}, device.Mouse{At: d.Mouse.At, Held: d.Mouse.Held}
	return intents
}

// useKeys may press several keys within the tick, and leave some of them down.
func (m *monkey) useKeys() {
	k := &m.devices.Keys
	if !m.oneIn(4) {
		k.Released, k.Held = k.Held, nil
	}
	k.Alt, k.Shift, k.Command = m.oneIn(20), m.oneIn(4), m.oneIn(8)
	k.Typed = []rune{oneOf(m, []rune("aW9 .:/{Å李Д😀\u0301\u202e\u200d\n\x00\ufffd")...)}
	for range oneOf(m, 1, 1, 1, 3) {
		key := m.someKey()
		m.strike(key)
		if m.oneIn(3) {
			k.Held = append(k.Held, key)
		}
	}
	m.tick()
}

func (m *monkey) strike(key ebiten.Key) {
	k := &m.devices.Keys
	k.Pressed, k.Released = append(k.Pressed, key), append(k.Released, key)
}

// someKey is any key at all, but mostly one that means something.
func (m *monkey) someKey() ebiten.Key {
	anyKey := ebiten.Key(m.random.IntN(int(ebiten.KeyMax) + 1))
	switch {
	case m.devices.Keys.Command:
		return oneOf(m, ebiten.KeyZ, ebiten.KeyY, ebiten.KeyC, ebiten.KeyV, anyKey)
	case m.stack.Typing() && m.oneIn(2):
		return oneOf(m, ebiten.KeyBackspace, anyKey)
	}
	arrow := oneOf(m, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight)
	return oneOf(m, arrow, arrow, arrow, anyKey,
		oneOf(m, ebiten.KeyEnter, ebiten.KeySpace), oneOf(m, ebiten.KeyEscape, ebiten.KeyTab),
		oneOf(m, ebiten.KeyZ, ebiten.KeyX, ebiten.KeyC, ebiten.KeyY, ebiten.KeyT, ebiten.KeyN, ebiten.KeyM, ebiten.KeyNumpad1, ebiten.KeyF11),
		oneOf(m, ebiten.KeyDigit0+ebiten.Key(m.random.IntN(10)), ebiten.KeyDigit9, ebiten.KeyDigit0, ebiten.KeyPageUp, ebiten.KeyPageDown, ebiten.KeyEnd))
}

// usePad plugs in one of three gamepads, pulls it out whatever it holds, or plays with it.
func (m *monkey) usePad() {
	d, id := &m.devices, ebiten.GamepadID(oneOf(m, 0, 0, 0, 1, 2))
	at := slices.IndexFunc(d.Pads, func(pad device.Pad) bool { return pad.ID == id })
	tilt := ui.Point{X: 2*m.random.Float64() - 1, Y: 2*m.random.Float64() - 1}
	switch {
	case at < 0:
		d.Pads = append(d.Pads, device.Pad{ID: id, Standard: !m.oneIn(4), Stick: oneOf(m, ui.Point{}, tilt)})
	case m.oneIn(12):
		d.Pads = slices.Delete(d.Pads, at, at+1)
	case m.oneIn(3):
		d.Pads[at].Stick = oneOf(m, ui.Point{}, tilt, tilt)
	default:
		const a = ebiten.StandardGamepadButtonRightBottom
		button := oneOf(m, int(a), m.random.IntN(16), m.random.IntN(16), m.random.IntN(32))
		d.Pads[at].Buttons = oneOf(m, 0, 0, d.Pads[at].Buttons) ^ 1<<button
	}
	m.tick()
}

// pushButton presses and releases a button, on a gamepad in place of all others.
func (m *monkey) pushButton(button ebiten.StandardGamepadButton) {
	for _, buttons := range []uint32{1 << button, 0} {
		m.devices.Pads = []device.Pad{{Standard: true, Buttons: buttons}}
		m.tick()
	}
}

// useMouse is one part of a gesture, so that anything can happen in the middle of one.
func (m *monkey) useMouse() {
	mouse := &m.devices.Mouse
	if !m.oneIn(3) {
		mouse.At = m.somewhere()
	}
	mouse.Pressed, mouse.Back = m.oneIn(2), m.oneIn(16)
	mouse.Held = (mouse.Held || mouse.Pressed) && !m.oneIn(3)
	if m.oneIn(4) {
		mouse.Wheel = 4 * m.random.NormFloat64()
	}
	m.tick()
}

// useFinger is one part of a gesture of either thumb, also of one that is not down.
func (m *monkey) useFinger() {
	kind := oneOf(m, ui.PointerDown, ui.PointerDown, ui.PointerMove, ui.PointerMove, ui.PointerMove, ui.PointerUp, ui.PointerCancel)
	finger, at := oneOf[int64](m, 1, 1, 1, 2), m.somewhere()
	m.note("finger %d: kind %d at %v", finger, kind, at)
	m.touch(kind, finger, at)
}

// somewhere is a place in pixels, which may be just outside the window.
func (m *monkey) somewhere() ui.Point {
	view := m.stack.Scene().Viewport
	across := func(length float64) float64 { return (1.2*m.random.Float64() - 0.1) * length * view.Scale }
	return ui.Point{X: across(view.Bounds.W), Y: across(view.Bounds.H)}
}
