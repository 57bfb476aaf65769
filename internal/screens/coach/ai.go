// Package coach is the AI as the player meets it: its advice, the analysis board on
// which games are replayed, and the review of a game.
package coach

import (
	"time"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/coach/thinker"
	"twenty48/internal/screens"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// Thinker is the AI at work in the background; see [thinker.Thinker].
type Thinker interface {
	Think(request thinker.Request, answer func(first int, advice []ai.Advice)) (cancel func())
	PlayOut(fork coach.Fork, answer func(coach.PlayOuts)) (cancel func())
	Status() thinker.Status
}

// AI asks the thinker for advice, and shows what comes of it.
type AI struct {
	screens.Env
	thinker   Thinker
	thinkTime time.Duration
	toldFault string // the last fault that the player has been told of
}

// NewAI returns an AI that takes at most thinkTime for a move.
func NewAI(env screens.Env, thinker Thinker, thinkTime time.Duration) *AI {
	return &AI{Env: env, thinker: thinker, thinkTime: thinkTime}
}

// Advise asks about a game's board, for no longer than limit or its own limit.
func (a *AI) Advise(game *core.Game, limit time.Duration, answer func(ai.Advice)) (cancel func()) {
	return a.think(game, ai.Limit{Time: min(limit, a.thinkTime)}, answer)
}

// Choose asks for the strongest move on a board, which must have a legal one.
func (a *AI) Choose(board core.Board, deal core.Deal, answer func(core.Direction)) (cancel func()) {
	request := thinker.Request{Boards: []core.Board{board}, Deal: deal, Limit: ai.Limit{Time: a.thinkTime}}
	return a.thinker.Think(request, func(_ int, advice []ai.Advice) { answer(advice[0].Best) })
}

// Hint asks for the coach's move on a game's board, which must have a legal one.
func (a *AI) Hint(game *core.Game, answer func(coach.Hint)) (cancel func()) {
	board, deal := game.State().Board, game.Rules().Deal()
	return a.think(game, coach.HintLook(a.thinkTime), func(advice ai.Advice) { answer(coach.Suggest(board, deal, advice)) })
}

// LookDeeply asks about a game's board with the look that confirms a review's mistakes,
// so that all parts of the coach agree.
func (a *AI) LookDeeply(game *core.Game, answer func(ai.Advice)) (cancel func()) {
	return a.think(game, coach.DeepLook(), answer)
}

func (a *AI) think(game *core.Game, limit ai.Limit, answer func(ai.Advice)) (cancel func()) {
	request := thinker.Request{Boards: []core.Board{game.State().Board}, Deal: game.Rules().Deal(), Limit: limit}
	return a.thinker.Think(request, func(_ int, advice []ai.Advice) { answer(advice[0]) })
}

// Delay says why the AI has not answered yet.
func (a *AI) Delay() string {
	switch {
	case a.Broken():
		return a.Words.T("The AI cannot start.")
	case a.Loading():
		return a.Words.T("Loading the AI…")
	}
	return a.Words.T("Thinking…")
}

// Loading reports whether the AI is still being loaded.
func (a *AI) Loading() bool { return a.thinker.Status().Loading }

// Broken reports whether the AI cannot start.
func (a *AI) Broken() bool { return a.thinker.Status().Broken }

// TellFault tells the player what is wrong with the AI, if anything: each fault
// once, unless again is set.
func (a *AI) TellFault(again bool) {
	status := a.thinker.Status()
	if status.Fault == nil || status.Fault.Error() == a.toldFault && !again {
		return
	}
	a.toldFault = status.Fault.Error()
	if status.Broken {
		a.Notices.Warn(a.Words.T("The AI cannot start."), status.Fault)
	} else {
		a.Notices.Warn(a.Words.T("The AI's model cannot be used, so it plays less well."), status.Fault)
	}
}

// Progress shows how far the loading has come.
func (a *AI) Progress() *ui.Node {
	bar := widget.Bar(a.thinker.Status().Progress)
	bar.MinHeight = 6
	return widget.Column(5, widget.OneLine(widget.Text(a.Words.T("Loading the AI…"), 14, theme.SoftText)), bar)
}

// Waiting stands in for an answer that has not come yet.
func (a *AI) Waiting() *ui.Node {
	if a.Loading() {
		return a.Progress()
	}
	n := widget.Aligned(ui.Middle, widget.Note(a.Delay()))
	n.Role = ui.RoleStatus
	return n
}
