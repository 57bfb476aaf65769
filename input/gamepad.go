package input

import (
	"maps"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"twenty48/core"
	"twenty48/internal/platform/device"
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

const bindingCount = 13

func (b binding) isDown(state device.Pad) bool {
	if state.Standard {
		return state.Buttons>>b.button&1 == 1
	}
	return b.raw >= 0 && state.Buttons>>b.raw&1 == 1
}

func bindings() [bindingCount]binding {
	return [bindingCount]binding{
		{ebiten.StandardGamepadButtonLeftTop, -1, ui.Intent{Kind: ui.Go, Direction: core.Up}},
		{ebiten.StandardGamepadButtonLeftBottom, -1, ui.Intent{Kind: ui.Go, Direction: core.Down}},
		{ebiten.StandardGamepadButtonLeftLeft, -1, ui.Intent{Kind: ui.Go, Direction: core.Left}},
		{ebiten.StandardGamepadButtonLeftRight, -1, ui.Intent{Kind: ui.Go, Direction: core.Right}},
		{ebiten.StandardGamepadButtonRightBottom, 0, ui.Intent{Kind: ui.Press}},
		{ebiten.StandardGamepadButtonRightRight, 1, ui.Intent{Kind: ui.Back}},
		{ebiten.StandardGamepadButtonRightLeft, 2, ui.Intent{Kind: ui.NewGame}},
		{ebiten.StandardGamepadButtonRightTop, 3, ui.Intent{Kind: ui.Hint}},
		{ebiten.StandardGamepadButtonCenterRight, 9, ui.Intent{Kind: ui.Menu}},
		{ebiten.StandardGamepadButtonFrontTopLeft, 4, ui.Intent{Kind: ui.Undo}},
		{ebiten.StandardGamepadButtonFrontTopRight, 5, ui.Intent{Kind: ui.Redo}},
		{ebiten.StandardGamepadButtonFrontBottomLeft, 6, ui.Intent{Kind: ui.Swap}},
		{ebiten.StandardGamepadButtonFrontBottomRight, 7, ui.Intent{Kind: ui.Remove}},
	}
}

func isInUse(state device.Pad) bool { return state.Buttons != 0 || state.Stick.Length() > stickRest }

// pad turns one gamepad's states into intents.
type pad struct {
	// down has a last place for the stick, which counts as one more button.
	down    [bindingCount + 1]bool
	latest  int
	repeats repeater

	seat   ui.Seat
	seated bool // it has been used, and keeps its seat until it is unplugged
}

func (p *pad) update(intents []ui.Intent, state device.Pad, now time.Time) []ui.Intent {
	set := func(button int, down bool, intent ui.Intent) {
		if down && !p.down[button] {
			intent.Device, intent.Seat = ui.Gamepad, p.seat
			p.latest, p.seated = button, true
			intents = append(intents, intent)
			p.repeats.start(intent, now)
		}
		p.down[button] = down
	}
	for i, b := range bindings() {
		set(i, b.isDown(state), b.intent)
	}
	const stick = bindingCount
	tilt := state.Stick.Length()
	set(stick, tilt > stickPush || p.down[stick] && tilt > stickRest, ui.Intent{Kind: ui.Go, Direction: state.Stick.Direction()})
	return p.repeats.poll(intents, p.down[p.latest], now)
}

// pads are all the gamepads that are plugged in.
type pads struct {
	ids  []ebiten.GamepadID
	byID map[ebiten.GamepadID]pad
}

func (all *pads) poll(intents []ui.Intent, states []device.Pad, now time.Time) []ui.Intent {
	if all.byID == nil {
		all.byID = map[ebiten.GamepadID]pad{}
	}
	maps.DeleteFunc(all.byID, func(id ebiten.GamepadID, _ pad) bool {
		return !slices.ContainsFunc(states, func(state device.Pad) bool { return state.ID == id })
	})
	for _, state := range states {
		p, known := all.byID[state.ID]
		if !known && !state.Standard {
			// The first axes of an unknown device may be pedals, which rest far from zero.
			p.down[bindingCount] = true
		}
		if !p.seated {
			p.seat = all.freeSeat()
		}
		intents = p.update(intents, state, now)
		all.byID[state.ID] = p
	}
	return intents
}

// freeSeat returns the seat for the next gamepad to be used. One that only lies there takes none.
func (all *pads) freeSeat() ui.Seat {
	for _, p := range all.byID {
		if p.seated && p.seat == ui.FirstSeat {
			return ui.SecondSeat
		}
	}
	return ui.FirstSeat
}

func (all *pads) holding() bool {
	for _, p := range all.byID {
		if p.repeats.intent.Kind != 0 {
			return true
		}
	}
	return false
}

// read appends the states that the engine has.
func (all *pads) read(states []device.Pad) []device.Pad {
	all.ids = ebiten.AppendGamepadIDs(all.ids[:0])
	for _, id := range all.ids {
		states = append(states, readPad(id))
	}
	return states
}

func readPad(id ebiten.GamepadID) device.Pad {
	state := device.Pad{ID: id, Standard: ebiten.IsStandardGamepadLayoutAvailable(id)}
	for _, b := range bindings() {
		switch {
		case state.Standard && ebiten.IsStandardGamepadButtonPressed(id, b.button):
			state.Buttons |= 1 << b.button
		case !state.Standard && b.raw >= 0 && ebiten.IsGamepadButtonPressed(id, b.raw):
			state.Buttons |= 1 << b.raw
		}
	}
	if state.Standard {
		state.Stick.X = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
		state.Stick.Y = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
	} else {
		state.Stick = ui.Point{X: ebiten.GamepadAxisValue(id, 0), Y: ebiten.GamepadAxisValue(id, 1)}
	}
	return state
}
