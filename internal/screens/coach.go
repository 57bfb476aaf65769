package screens

import (
	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach/thinker"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// Thinker is the AI at work in the background; see [thinker.Thinker].
type Thinker interface {
	Think(request thinker.Request, answer func(first int, advice []ai.Advice)) (cancel func())
	Status() thinker.Status
}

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

func (s *Stack) directionName(d core.Direction) string {
	return [...]string{core.Up: s.T("up"), core.Down: s.T("down"), core.Left: s.T("left"), core.Right: s.T("right")}[d]
}

// signpost is an arrow on the edge of the board that a move goes toward, with a
// word or figure. It lies along the edge, so that it hides no numeral.
func (s *Stack) signpost(board ui.Rect, d core.Direction, words string, best bool) *ui.Node {
	arrow, label := icon(ui.Arrow(d), theme.Text), aligned(ui.Middle, bold(words, 11, theme.Text))
	label.Text.Fixed = true // a larger one would hide numerals
	way, length, thickness := ui.Toward(d), 58.0, 26.0
	if arrow.Icon.Size = 16; best {
		arrow.Icon.Size, length, thickness = 22, 68, 32
	}
	n, size := row(2, arrow, label), ui.Point{X: length, Y: thickness}
	if way.X != 0 {
		n, size, thickness = column(0, arrow, label), ui.Point{X: 42, Y: length - 16}, 42
	}
	n.ID, n.Role, n.Label = "signpost-"+d.String(), ui.RoleImage, dotted(s.directionName(d), words)
	if n.Fill, n.Radius, n.Pad, n.Justify, n.Raised = theme.Page, 10, ui.Pad(2, 0), ui.Middle, true; best {
		primary(n)
	}
	// It straddles the edge as far as the screen's margin allows.
	centre, inward := board.Center(), max(0, thickness/2-(s.margin()-3))
	at := ui.Rect{X: centre.X + way.X*(board.W/2-inward), Y: centre.Y + way.Y*(board.H/2-inward)}
	return s.layout.Place(n, at.Centered(size.X, size.Y))
}
