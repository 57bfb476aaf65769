package play

import "twenty48/core"

// ordinaryMode is the classic game, under any rules, also with a seed that the player chose.
func ordinaryMode() Mode {
	return Mode{
		Owns: func(origin core.Origin, _ core.Rules) bool {
			return origin == core.Ordinary || origin == core.GivenSeed
		},
		Name:   func(Words) string { return "" },
		Status: ordinaryStatus,
		Ending: ordinaryEnding,
		Counts: true,
	}
}

func ordinaryStatus(w Words, game *core.Game) string {
	switch {
	case game.Notes.Autoplayed:
		return noRecordsStatus(w, game)
	case game.Won():
		return w.T("Next goal: {0}.", (game.State().Board.Top() + 1).String())
	}
	return w.T("Join the tiles, get to {0}.", game.Rules().Target.String())
}

func noRecordsStatus(w Words, _ *core.Game) string { return w.T("This game sets no records.") }

func ordinaryEnding(w Words, game *core.Game) (title, facts string) {
	state, target := game.State(), game.Rules().Target
	switch {
	case game.Won() && game.StateAt(state.Moves-1).Board.Top() < target:
		return w.T("You win!"), w.T("You made {0} with the last move. No moves are left.", target.String())
	case !state.Board.Stuck():
		return w.T("Game over"), w.T("A game ends at {0} moves. Your score stands.", w.Number(int64(state.Moves)))
	}
	return w.T("No moves left"), Facts(w, state)
}
