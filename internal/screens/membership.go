package screens

import (
	"errors"
	"time"

	"twenty48/core"
	"twenty48/internal/leaderboard"
	"twenty48/internal/leaderboard/online"
	"twenty48/internal/ui"
)

// membershipScreen is the settings of the shared leaderboard.
type membershipScreen struct{ *Stack }

func (s *Stack) openMembership() { s.open(membershipScreen{s}) }

func (m membershipScreen) build() *ui.Node {
	address := m.Link.Address()
	shown := address
	if address == "" {
		shown = m.T("None")
	}
	content := []*ui.Node{section(m.T("Server"), m.field("server", m.T("Server"), shown, func() {
		m.askText(m.T("Server"), address, m.Link.SetAddress)
	}))}
	switch {
	case address == "":
		content = append(content, note(m.T("With no server, the game never uses the network. Anyone can run one, for a class, an office or a site.")))
	case m.Link.Member().Agreed:
		content = append(content, m.nameField(),
			note(m.T("Your finished games are sent to this server.")), button("withdraw", m.T("Stop sending"), m.Link.Withdraw))
	default:
		content = append(content, m.invitation(func() {})...)
	}
	return m.page(m.T("Leaderboard"), content...)
}

// invitation asks for the player's name and consent.
func (s *Stack) invitation(agreed func()) []*ui.Node {
	join := func() {
		if err := s.Link.Rename(s.playerName()); err != nil {
			s.warn(s.T("That cannot be used."), err)
			return
		}
		s.Link.Agree()
		agreed()
	}
	return []*ui.Node{
		s.nameField(),
		paragraph(s.T("If you join, your best games so far and all that you finish unassisted go to {0}, where anyone can see your name and watch them.", s.Link.Address())),
		primary(button("join", s.T("Agree and join"), join)),
	}
}

func (s *Stack) nameField() *ui.Node {
	title := s.T("Your name")
	return section(title, s.field("name", title, s.playerName(), func() { s.askText(title, s.playerName(), s.Link.Rename) }))
}

// playerName is never empty, so that a gamepad alone is enough to join.
func (s *Stack) playerName() string {
	if name := s.Link.Member().Name; name != "" {
		return name
	}
	return s.T("Player")
}

// offerResult hands the game that has just ended to the leaderboard, if it belongs there.
func (s *Stack) offerResult() {
	game := s.Session.Game().Record()
	if err := s.Link.Offer(game); err != nil && game.Origin == core.Daily {
		s.tellDelivery(online.Delivery{Err: err})
	}
}

// deliver keeps the queue of results going, and returns when it is due next.
func (s *Stack) deliver() (due time.Time) {
	due = s.Link.Tick()
	for _, delivery := range s.Link.News() {
		s.tellDelivery(delivery)
		if list, ok := s.top().screen.(lister); ok && delivery.Err == nil {
			list.onDelivery()
		}
	}
	return due
}

func (s *Stack) tellDelivery(delivery online.Delivery) {
	switch err := delivery.Err; {
	case err == nil:
		s.tell(s.T("Sent. You are number {0}.", s.Number(delivery.Receipt.Rank)))
	case errors.Is(err, leaderboard.ErrLate):
		s.tellAtLength(s.T("That day is over, so its result stays on this device."), "")
	case errors.Is(err, online.ErrWaiting):
		s.tell(s.T("The result is sent when the leaderboard can be reached."))
	default:
		s.warn(s.T("The leaderboard did not take the game."), err)
	}
}
