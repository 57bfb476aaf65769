package screens

import (
	"twenty48/core"
	"twenty48/internal/play"
)

// wellUnderWay is the number of moves from which the AI asks before it marks a game.
const wellUnderWay = 50

// beforeAdvice runs help, which will mark game assisted. If that would cost the
// player something, it asks first.
func (s *Stack) beforeAdvice(game *core.Game, help func()) {
	points := s.Number(play.Summarize(game).Score)
	consequence := s.T("This game will be marked as assisted. The {0} points so far stay as its unassisted result.", points)
	if s.isFirstTry(game) {
		consequence = s.firstTryAtStake()
	}
	s.askIf(!game.Notes.Assisted && !game.Over(), game, consequence, help)
}

// beforeAutoplay asks also of an assisted game, which still has its records to lose.
func (s *Stack) beforeAutoplay(start func()) {
	s.askIf(true, s.Session.Game(), s.T("A game in which the AI moves sets no records."), start)
}

func (s *Stack) askIf(costs bool, game *core.Game, consequence string, help func()) {
	if !costs || s.settings().Ask == play.Off || !play.ModeOf(game.Record()).Counts || game.Notes.Autoplayed || game.Len() < wellUnderWay && !s.isFirstTry(game) {
		help()
		return
	}
	s.confirm(question{s.T("Let the AI help?"), consequence, help, func() { s.changeSettings(play.Settings{Ask: play.Off}) }})
}

// isFirstTry reports whether a game is a daily challenge that can still rank. There is
// no second chance at that, so the player is asked from its first move.
func (s *Stack) isFirstTry(game *core.Game) bool {
	return game.Record().Origin == core.Daily && s.isSecret(game) && !game.Notes.Assisted && !play.Summarize(game).Over
}

func (s *Stack) firstTryAtStake() string {
	return s.T("Today's first try will be marked as assisted, and will not rank.")
}
