package e2e

import (
	"testing"

	"twenty48/core"
	"twenty48/e2e/harness"
)

func TestGamepadPluggedInMidGameMovesByDPad(t *testing.T) {
	model := harness.NewModel(t, 4, seed)
	game := rig.Guest(t, model.Flags()...)
	game.Play(model.Wander(4)...)
	for range 2 { // the second time, after it has been pulled out
		pad := game.PlugIn()
		for _, move := range harness.Compass() {
			pad.Press(harness.DPad(move))
			game.Await(model.Move(move))
		}
		pad.Unplug()
	}
}

func TestStickMakesOneMoveForEachPush(t *testing.T) {
	model := harness.NewModel(t, 4, seed)
	game := rig.Guest(t, model.Flags()...)
	pad := game.PlugIn()

	requireOpen(t, model, core.Up)
	pad.Tilt(core.Up, 0.15) // a worn stick's drift

	for _, move := range harness.Compass() {
		// An unsteady thumb crosses any single threshold more than once.
		for _, amount := range []float64{0.3, 0.45, 0.4, 0.55, 0.5, 0.65, 0.6, 0.75, 0.7, 1, 1, 1, 0.8, 1, 0} {
			pad.Tilt(move, amount)
		}
		game.Await(model.Move(move))
	}
}
