package ai

import (
	"testing"

	"twenty48/core"
)

func TestPlaysWallsAndFibonacciWithoutTheModel(t *testing.T) {
	classic := core.Classic(core.Size{Rows: 4, Cols: 4})
	walls := classic
	walls.Walls = 2
	plain, withModel := NewPlayer(Options{}), NewPlayer(Options{Model: shippedModel(t)})
	for _, rules := range []core.Rules{walls, classic.WithMerge(core.Fibonacci)} {
		var moves, careless int
		for seed := range uint64(4) {
			record := core.Record{Rules: rules, Seed: seed}
			game, goingRound := play(t, plain, record, 1, core.MaxMoves), play(t, plain, record, 1, 0)
			for turn := 0; !goingRound.Over(); turn++ {
				goingRound.Move([]core.Direction{core.Left, core.Down, core.Right, core.Up}[turn%4], nil)
			}
			moves, careless = moves+game.Len(), careless+goingRound.Len()
			if play(t, withModel, record, 1, 100).State() != game.StateAt(100) {
				t.Errorf("%+v: the classic game's model changes the play", rules)
			}
		}
		if 2*moves < 3*careless {
			t.Errorf("%+v: it lasts %d moves, and going round %d", rules, moves, careless)
		}
	}
}
