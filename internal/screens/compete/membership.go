package compete

import (
	"errors"

	"twenty48/internal/leaderboard"
	"twenty48/internal/leaderboard/online"
	"twenty48/internal/screens"
	"twenty48/internal/screens/dialog"
	"twenty48/internal/screens/notice"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// Membership is the settings of the shared leaderboard.
type Membership struct {
	Stack   *screens.Stack
	Words   *words.Words
	Notices *notice.Notices
	Online  *online.Client
	Prompt  dialog.Prompt
}

// Open shows the screen.
func (m Membership) Open() { m.Stack.Open(&m) }

// Build implements [screens.Screen].
func (m *Membership) Build(frame *widget.Frame) *ui.Node {
	w := m.Words
	address := m.Online.Address()
	content := []*ui.Node{m.Prompt.Field("server", w.T("Server"), address, w.T("None"), m.Online.SetAddress)}
	switch {
	case address == "":
		content = append(content, widget.Note(w.T("With no server, the game never uses the network. Anyone can run one, for a class, an office or a site.")))
	case m.Online.Member().Agreed:
		content = append(content, m.nameField(),
			widget.Note(w.T("Your finished games are sent to this server.")), widget.Button("withdraw", w.T("Stop sending"), m.Online.Withdraw))
	default:
		content = append(content, m.invitation(func() {})...)
	}
	return frame.Page(w.T("Leaderboard"), content...)
}

// invitation asks for the player's name and consent.
func (m *Membership) invitation(agreed func()) []*ui.Node {
	w := m.Words
	join := func() {
		if err := m.Online.Rename(m.playerName()); err != nil {
			m.Notices.Warn(w.T("That cannot be used."), err)
			return
		}
		m.Online.Agree()
		agreed()
	}
	return []*ui.Node{
		m.nameField(),
		widget.Paragraph(w.T("If you join, your best games so far and all that you finish unassisted go to {0}, where anyone can see your name and watch them.", m.Online.Address())),
		widget.Primary(widget.Button("join", w.T("Agree and join"), join)),
	}
}

func (m *Membership) nameField() *ui.Node {
	return m.Prompt.Field("name", m.Words.T("Your name"), m.playerName(), "", m.Online.Rename)
}

// playerName is never empty, so that a gamepad alone is enough to join.
func (m *Membership) playerName() string {
	w := m.Words
	if name := m.Online.Member().Name; name != "" {
		return name
	}
	return w.T("Player")
}

// TellDelivery tells the player what has become of a result.
func (m *Membership) TellDelivery(delivery online.Delivery) {
	w := m.Words
	switch err := delivery.Err; {
	case err == nil:
		m.Notices.Tell(w.T("Sent. You are number {0}.", w.Number(delivery.Receipt.Rank)))
	case errors.Is(err, leaderboard.ErrLate):
		m.Notices.TellAtLength(w.T("That day is over, so its result stays on this device."), "")
	case errors.Is(err, online.ErrWaiting):
		m.Notices.Tell(w.T("The result is sent when the leaderboard can be reached."))
	default:
		m.Notices.Warn(w.T("The leaderboard did not take the game."), err)
	}
}
