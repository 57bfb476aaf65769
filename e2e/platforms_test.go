package e2e

import (
	"testing"

	"twenty48/e2e/harness"
)

func TestSeedAndMovesGiveTheSameGameEverywhere(t *testing.T) {
	// This seed is above 2^53, where a JavaScript number would round it.
	const largeSeed = 1<<62 + 1
	model := harness.NewModel(t, 4, largeSeed)
	headless := rig.Headless(t, model.Flags()...)
	window := rig.Window(t, model.Flags()...)
	tab := openTab(t, harness.Laptop(), model)

	for _, move := range model.Wander(60) {
		want := headless.Send(move.String()).State
		for _, game := range []harness.Surface{window, tab} {
			game.PressEvery(0, harness.Arrow(move))
			game.Await(want)
		}
	}
	headless.Await(model.State())
}
