package learn

import (
	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/coach/thinker"
	coachscreens "twenty48/internal/screens/coach"
	"twenty48/internal/screens/words"
)

// lookDeeply asks about a game's board before a move, with the look that confirms a
// review's mistakes. So all parts of the coach agree.
func lookDeeply(a *coachscreens.AI, game *core.Game, move int, answer func(ai.Advice)) (cancel func()) {
	request := thinker.Request{Boards: []core.Board{game.StateAt(move).Board}, FourChance: game.Rules().FourChance, Limit: coach.DeepLook()}
	return a.Thinker.Think(request, func(_ int, advice []ai.Advice) { answer(advice[0]) })
}

// waitingFor says why the AI has not answered yet.
func waitingFor(w *words.Words, a *coachscreens.AI) string {
	switch {
	case a.Broken():
		return w.T("The AI cannot start.")
	case a.Loading():
		return w.T("Loading the AI…")
	}
	return w.T("Thinking…")
}
