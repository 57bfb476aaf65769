package screens

import (
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// question is something that the player is asked before it is done.
type question struct {
	title, consequence string
	yes                func()
	always             func() // if not nil, a third answer calls it before yes
}

func (s *Stack) confirm(q question) {
	now := s.Now()
	s.open(questionScreen{s, q, s.top().screen, guard{now, now.Add(cardGuard)}})
}

// questionScreen is a card over the screen that asked.
type questionScreen struct {
	*Stack
	question
	under screen
	guard guard
}

func (questionScreen) liesOver() {}

// handle keeps the second half of a double tap from answering.
func (q questionScreen) handle(intent ui.Intent) bool {
	return q.guard.holds(q.Now()) && intent.Kind != ui.Back
}

func (q questionScreen) build() *ui.Node {
	agree := func() {
		q.close()
		q.yes()
	}
	words := aligned(ui.Middle, text(q.consequence, 14, theme.Text))
	words.Pad.Bottom = 6
	card := column(gap, aligned(ui.Middle, heading(q.title, 22)), words,
		evenRow(primary(button("agree", q.T("Yes"), agree)), button("decline", q.T("No"), q.close)),
		onlyIf(q.always != nil, button("agree-always", q.T("Yes, and don't ask again"), func() {
			q.always()
			agree()
		})))
	card.ID, card.Role, card.Label, card.Fill, card.Pad = "card", ui.RoleDialog, q.title, theme.Page, ui.Pad(20, 20)
	q.floating(card, 320, q.viewport.Safe.Center())
	veil := &ui.Node{ID: "consent-veil", Rect: q.viewport.Bounds, Fill: theme.Page, Opacity: 0.6, Action: q.close}
	card.Appeared, veil.Appeared = q.guard.from, q.guard.from
	return free(q.viewport.Bounds, q.under.build(), veil, card)
}
