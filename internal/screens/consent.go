package screens

import (
	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/theme"
	"twenty48/internal/ui"
)

// wellUnderWay is the number of moves from which the AI asks before it marks a game.
const wellUnderWay = 50

// withConsent runs help, which will mark game assisted. If that would cost the
// player something, it asks first.
func (s *Stack) withConsent(game *core.Game, consequence string, help func()) {
	summary := play.Summarize(game)
	if s.settings().Ask == play.Off || !summary.Counts() || summary.Assisted || summary.Over || summary.Moves < wellUnderWay {
		help()
		return
	}
	s.open(consentScreen{s, s.top().screen, consequence, help})
}

func (s *Stack) markedAssisted(game *core.Game) string {
	return s.T("This game will be marked as assisted. The {0} points so far stay as its unassisted result.", s.Number(play.Summarize(game).Score))
}

// consentScreen is a card over the screen that asked.
type consentScreen struct {
	*Stack
	under       screen
	consequence string
	help        func()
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
	veil := &ui.Node{ID: "veil", Rect: c.viewport.Bounds, Fill: theme.Page, Opacity: 0.6, Action: c.close}
	return free(c.viewport.Bounds, c.under.build(), veil, card)
}
