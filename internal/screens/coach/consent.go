package coach

import (
	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/screens/dialog"
	"twenty48/internal/screens/looks"
	"twenty48/internal/screens/words"
)

// Consent asks the player before anything that would cost them something. Each
// method runs its action at once if that costs little, and otherwise after a yes.
type Consent struct {
	Session *play.Session
	Words   *words.Words
	Looks   *looks.Looks
	Ask     func(dialog.Question)
}

// BeforeHint is for advice on the current game.
func (c Consent) BeforeHint(action func()) {
	c.ask(c.Words.T("Let the AI help?"), c.Session.CostOfHint(), action)
}

// BeforeAutoplay is for letting the AI play on in a copy of the current game.
func (c Consent) BeforeAutoplay(action func()) {
	c.ask(c.Words.T("Let the AI help?"), c.Session.Library().CostOfCopy(c.Session.Game()), action)
}

// BeforeSetUp is for playing a board that was set up from the current game's.
func (c Consent) BeforeSetUp(action func()) {
	c.ask(c.Words.T("Try from here"), c.Session.CostOfHint(), action)
}

// BeforeMove is for a move in the current game.
func (c Consent) BeforeMove(d core.Direction, action func()) {
	c.ask(c.Words.T("Play another move?"), c.Session.CostOfMove(d), action)
}

// BeforeImport is for going on with a game from outside.
func (c Consent) BeforeImport(game *core.Game, action func()) {
	c.ask(c.Words.T("Go on with this game?"), c.Session.Library().CostOfImport(game), action)
}

func (c Consent) beforeReview(game *core.Game, action func()) {
	c.ask(c.Words.T("Let the AI help?"), c.Session.Library().CostOfAnalysis(game), action)
}

func (c Consent) beforePractice(game *core.Game, action func()) {
	c.ask(c.Words.T("Try from here"), c.Session.Library().CostOfCopy(game), action)
}

func (c Consent) ask(title string, cost play.Cost, action func()) {
	w := c.Words
	switch {
	case cost.Kind == play.CostsFirstTry: // there is no second chance at that, so it is always asked
		c.Ask(dialog.Question{Title: title, Consequence: w.T("Today's first try will be marked as assisted, and will not rank."), Yes: action})
	case cost.Kind == play.CostsMark && c.Looks.Settings().Ask != play.Off:
		c.Ask(dialog.Question{
			Title: title, Yes: action, Always: func() { c.Looks.Change(play.Settings{Ask: play.Off}) },
			Consequence: w.T("This game will be marked as assisted. The {0} points so far stay as its unassisted result.", w.Number(cost.Points)),
		})
	default:
		action()
	}
}
