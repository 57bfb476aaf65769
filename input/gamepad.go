package input

import (
	"maps"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"twenty48/core"
	"twenty48/internal/ui"
)

// A stick moves once when it passes stickPush, and not again until it has come
// back within stickRest.
const (
	stickPush = 0.55
	stickRest = 0.3
)

// binding gives a button its meaning. Raw is the button's usual number on a pad
// whose layout is unknown, or -1.
type binding struct {
	button ebiten.StandardGamepadButton
	raw    ebiten.GamepadButton
	intent ui.Intent
}

const bindingCount = 10

func bindings() [bindingCount]binding {
	return [bindingCount]binding{
		{ebiten.StandardGamepadButtonLeftTop, -1, ui.Intent{Kind: ui.Go, Direction: core.Up}},
		{ebiten.StandardGamepadButtonLeftBottom, -1, ui.Intent{Kind: ui.Go, Direction: core.Down}},
		{ebiten.StandardGamepadButtonLeftLeft, -1, ui.Intent{Kind: ui.Go, Direction: core.Left}},
		{ebiten.StandardGamepadButtonLeftRight, -1, ui.Intent{Kind: ui.Go, Direction: core.Right}},
		{ebiten.StandardGamepadButtonRightBottom, 0, ui.Intent{Kind: ui.Press}},
		{ebiten.StandardGamepadButtonRightRight, 1, ui.Intent{Kind: ui.Back}},
		{ebiten.StandardGamepadButtonRightTop, 3, ui.Intent{Kind: ui.Hint}},
		{ebiten.StandardGamepadButtonCenterRight, 9, ui.Intent{Kind: ui.Menu}},
		{ebiten.StandardGamepadButtonFrontTopLeft, 4, ui.Intent{Kind: ui.Undo}},
		{ebiten.StandardGamepadButtonFrontTopRight, 5, ui.Intent{Kind: ui.Redo}},
	}
}

// padState is what one gamepad reports in one tick.
type padState struct {
	down  [bindingCount]bool
	stick ui.Point
}

// pad turns one gamepad's states into intents.
type pad struct {
	// down has a last place for the stick, which counts as one more button.
	down    [bindingCount + 1]bool
	latest  int
	repeats repeater
}

func (p *pad) update(intents []ui.Intent, state padState, now time.Time) []ui.Intent {
	set := func(button int, down bool, intent ui.Intent) {
		if down && !p.down[button] {
			intent.Device, p.latest = ui.Gamepad, button
			intents = append(intents, intent)
			p.repeats.start(intent, now)
		}
		p.down[button] = down
	}
	for i, b := range bindings() {
		set(i, state.down[i], b.intent)
	}
	const stick = bindingCount
	tilt := state.stick.Length()
	set(stick, tilt > stickPush || p.down[stick] && tilt > stickRest, ui.Intent{Kind: ui.Go, Direction: state.stick.Direction()})
	return p.repeats.poll(intents, p.down[p.latest], now)
}

// pads are all the gamepads that are plugged in.
type pads struct {
	ids  []ebiten.GamepadID
	byID map[ebiten.GamepadID]pad
}

func (all *pads) poll(intents []ui.Intent, now time.Time) []ui.Intent {
	if all.byID == nil {
		all.byID = map[ebiten.GamepadID]pad{}
	}
	all.ids = ebiten.AppendGamepadIDs(all.ids[:0])
	maps.DeleteFunc(all.byID, func(id ebiten.GamepadID, _ pad) bool { return !slices.Contains(all.ids, id) })
	for _, id := range all.ids {
		p, known := all.byID[id]
		if !known && !ebiten.IsStandardGamepadLayoutAvailable(id) {
			// The first axes of an unknown device may be pedals, which rest far from zero.
			p.down[bindingCount] = true
		}
		intents = p.update(intents, readPad(id), now)
		all.byID[id] = p
	}
	return intents
}

func (all *pads) holding() bool {
	for _, p := range all.byID {
		if p.repeats.intent.Kind != 0 {
			return true
		}
	}
	return false
}

func readPad(id ebiten.GamepadID) (state padState) {
	if !ebiten.IsStandardGamepadLayoutAvailable(id) {
		for i, b := range bindings() {
			state.down[i] = b.raw >= 0 && ebiten.IsGamepadButtonPressed(id, b.raw)
		}
		state.stick = ui.Point{X: ebiten.GamepadAxisValue(id, 0), Y: ebiten.GamepadAxisValue(id, 1)}
		return state
	}
	for i, b := range bindings() {
		state.down[i] = ebiten.IsStandardGamepadButtonPressed(id, b.button)
	}
	state.stick.X = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
	state.stick.Y = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
	return state
}
