package coach

import (
	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/screens/dialog"
	"twenty48/internal/screens/looks"
	"twenty48/internal/screens/words"
)

// Consent asks the player before help that would cost them something.
type Consent struct {
	Session *play.Session
	Words   *words.Words
	Looks   *looks.Looks
	Ask     func(dialog.Question)
}

// BeforeAdvice runs help, which will mark a game assisted, unless the player says no.
func (c Consent) BeforeAdvice(game *core.Game, help func()) {
	c.askIfCostly(c.Session.Library().CostOfAdvice(game), game, help)
}

// BeforeAutoplay runs start, which lets the AI play the current game, unless the player says no.
func (c Consent) BeforeAutoplay(start func()) {
	c.askIfCostly(c.Session.CostOfAutoplay(), c.Session.Game(), start)
}

func (c Consent) beforePractice(game *core.Game, practise func()) {
	if cost := c.Session.Library().CostOfAdvice(game); cost == play.CostsFirstTry {
		c.Ask(dialog.Question{Title: c.Words.T("Try from here"), Consequence: c.describe(cost, game), Yes: practise})
		return
	}
	practise()
}

func (c Consent) askIfCostly(cost play.Cost, game *core.Game, help func()) {
	if cost == play.CostsLittle || c.Looks.Settings().Ask == play.Off {
		help()
		return
	}
	c.Ask(dialog.Question{
		Title: c.Words.T("Let the AI help?"), Consequence: c.describe(cost, game),
		Yes: help, Always: func() { c.Looks.Change(play.Settings{Ask: play.Off}) },
	})
}

func (c Consent) describe(cost play.Cost, game *core.Game) string {
	w := c.Words
	switch cost {
	case play.CostsFirstTry:
		return w.T("Today's first try will be marked as assisted, and will not rank.")
	case play.CostsRecords:
		return w.T("A game in which the AI moves sets no records.")
	default:
		return w.T("This game will be marked as assisted. The {0} points so far stay as its unassisted result.", w.Number(play.Summarize(game).Score))
	}
}
