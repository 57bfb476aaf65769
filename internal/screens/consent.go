package screens

import (
	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/theme"
	"twenty48/internal/ui"
)

// wellUnderWay is the number of moves from which the AI asks before it marks a game.
const wellUnderWay = 50

// beforeAdvice runs help, which will mark game assisted. If that would cost the
// player something, it asks first.
func (s *Stack) beforeAdvice(game *core.Game, help func()) {
	points := s.Number(play.Summarize(game).Score)
	consequence := s.T("This game will be marked as assisted. The {0} points so far stay as its unassisted result.", points)
	s.askIf(!game.Notes.Assisted && !game.Over(), game, consequence, help)
}

// beforeAutoplay asks also of an assisted game, which still has its records to lose.
func (s *Stack) beforeAutoplay(start func()) {
	s.askIf(true, s.Session.Game(), s.T("A game in which the AI moves counts for no record."), start)
}

func (s *Stack) askIf(costs bool, game *core.Game, consequence string, help func()) {
	if !costs || s.settings().Ask == play.Off || !play.Summarize(game).Counts() || game.Len() < wellUnderWay {
		help()
		return
	}
	now := s.Now()
	s.open(consentScreen{s, s.top().screen, guard{now, now.Add(cardGuard)}, consequence, help})
}

// consentScreen is a card over the screen that asked.
type consentScreen struct {
	*Stack
	under       screen
	guard       guard
	consequence string
	help        func()
}

func (consentScreen) liesOver() {}

// handle keeps the second half of a double tap from answering.
func (c consentScreen) handle(intent ui.Intent) bool {
	return c.guard.holds(c.Now()) && intent.Kind != ui.Back
}

func (c consentScreen) build() *ui.Node {
	agree := func() {
		c.close()
		c.help()
	}
	title, words := c.T("Let the AI help?"), aligned(ui.Middle, text(c.consequence, 14, theme.Text))
	words.Pad.Bottom = 6
	card := column(gap, aligned(ui.Middle, heading(title, 22)), words,
		evenRow(primary(button("agree", c.T("Yes"), agree)), button("decline", c.T("No"), c.close)),
		button("agree-always", c.T("Yes, and don't ask again"), func() {
			c.changeSettings(play.Settings{Ask: play.Off})
			agree()
		}))
	card.ID, card.Role, card.Label, card.Fill, card.Pad = "card", ui.RoleDialog, title, theme.Page, ui.Pad(20, 20)
	c.floating(card, 320, c.viewport.Safe.Center())
	veil := &ui.Node{ID: "consent-veil", Rect: c.viewport.Bounds, Fill: theme.Page, Opacity: 0.6, Action: c.close}
	card.Appeared, veil.Appeared = c.guard.from, c.guard.from
	return free(c.viewport.Bounds, c.under.build(), veil, card)
}
