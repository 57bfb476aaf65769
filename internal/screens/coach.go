package screens

import (
	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/theme"
	"twenty48/internal/thinker"
	"twenty48/internal/ui"
)

// Thinker is the AI at work in the background; see [thinker.Thinker].
type Thinker interface {
	Think(request thinker.Request, answer func(first int, advice []ai.Advice)) (cancel func())
	Status() thinker.Status
}

// wellUnderWay is the number of moves from which the AI asks before it marks a game.
const wellUnderWay = 50

// advise asks about the current board.
func (s *Stack) advise(limit ai.Limit, answer func(ai.Advice)) (cancel func()) {
	game := s.Session.Game()
	request := thinker.Request{Boards: []core.Board{game.State().Board}, FourChance: game.Rules().FourChance, Limit: limit}
	return s.Thinker.Think(request, func(_ int, advice []ai.Advice) {
		s.stale = true
		answer(advice[0])
	})
}

// tellOfAI tells the player, once, of each thing that goes wrong with the AI.
func (s *Stack) tellOfAI() {
	status := s.Thinker.Status()
	if status.Broken && (s.game.hint.waiting || s.game.auto.on) {
		s.game.dropHint()
		s.game.stopAutoplay()
		s.aiFault = ""
	}
	if status.Fault == nil || status.Fault.Error() == s.aiFault {
		return
	}
	if s.aiFault = status.Fault.Error(); status.Broken {
		s.warn(s.T("The AI cannot start."), status.Fault)
	} else {
		s.warn(s.T("The AI's model cannot be used, so it plays less well."), status.Fault)
	}
}

func (s *Stack) loadingAI() *ui.Node {
	progress := bar(s.Thinker.Status().Progress)
	progress.MinHeight = 6
	return column(5, oneLine(text(s.T("Loading the AI…"), 14, theme.SoftText)), progress)
}

// withConsent runs help, which will mark game assisted. If that would cost the
// player something, it asks first.
func (s *Stack) withConsent(game *core.Game, consequence string, help func()) {
	summary := play.Summarize(game)
	if s.settings().Ask == play.Off || !summary.Counts() || summary.Assisted || summary.Over || summary.Moves < wellUnderWay {
		help()
		return
	}
	s.open(consentScreen{s, consequence, help})
}

func (s *Stack) markedAssisted(game *core.Game) string {
	return s.T("This game will be marked as assisted. The {0} points so far stay as its unassisted result.", s.Number(play.Summarize(game).Score))
}

type consentScreen struct {
	*Stack
	consequence string
	help        func()
}

func (c consentScreen) build() *ui.Node {
	agree := func() {
		c.close()
		c.help()
	}
	words := paragraph(c.consequence)
	words.Pad.Bottom = gap
	return c.page(c.T("Let the AI help?"),
		words,
		primary(button("agree", c.T("Yes"), agree)),
		button("agree-always", c.T("Yes, and don't ask again"), func() {
			c.changeSettings(play.Settings{Ask: play.Off})
			agree()
		}),
		button("decline", c.T("No"), c.close),
	)
}

func (s *Stack) directionName(d core.Direction) string {
	return [...]string{core.Up: s.T("up"), core.Down: s.T("down"), core.Left: s.T("left"), core.Right: s.T("right")}[d]
}

// signpost is an arrow on the edge of the board that a move goes toward, with a
// word or figure under it.
func (s *Stack) signpost(board ui.Rect, d core.Direction, words string, best bool) *ui.Node {
	arrow := icon(ui.Arrow(d), theme.Text)
	n := chip(centred(column(0, arrow, aligned(ui.Middle, bold(words, 11, theme.Text)))), ui.Pad(3, 0))
	n.ID, n.Role, n.Label, n.Radius = "signpost-"+d.String(), ui.RoleImage, dotted(s.directionName(d), words), 12
	side := 40.0
	if arrow.Icon.Size = 16; best {
		side, arrow.Icon.Size = 50, 26
		primary(n)
	}
	// It straddles the edge as far as the screen's margin allows.
	way, centre, inward := ui.Toward(d), board.Center(), side/2-(s.margin()-3)
	at := ui.Point{X: centre.X + way.X*(board.W/2-inward), Y: centre.Y + way.Y*(board.H/2-inward)}
	return s.layout.Place(n, ui.Rect{X: at.X, Y: at.Y}.Centered(side, side))
}
