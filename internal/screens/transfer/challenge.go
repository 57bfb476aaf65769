package transfer

import (
	"bytes"
	"net/url"
	"strings"

	"twenty48/core"
	"twenty48/internal/formats"
	"twenty48/internal/leaderboard"
	"twenty48/internal/race"
	"twenty48/internal/screens/dialog"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// challengeInLink follows the replay in a link that opens as a challenge. A release that
// does not know it takes it for a remark, and shows the replay.
const challengeInLink = "&challenge"

// CanChallenge reports whether a friend can be challenged to beat a game.
func (s *Share) CanChallenge(game *core.Game) bool {
	return race.CheckChallenge(game) == nil && !s.lib.IsSecret(game.Record())
}

// ChallengeButton leads to [Share.OpenChallenge]. It is nil for a game that can be no challenge.
func (s *Share) ChallengeButton(game *core.Game) *ui.Node {
	label := s.Words.T("Challenge a friend")
	text := widget.Aligned(ui.Middle, widget.Bold(label, widget.BodySize, theme.Text))
	text.Text.OneLine = false // half a card is narrow for it
	content := widget.Chip(widget.Centred(widget.Column(0, text)), ui.Pad(6, 2))
	return widget.OnlyIf(s.CanChallenge(game), widget.Pressable("challenge", label, func() { s.OpenChallenge(game) }, content))
}

// OpenChallenge shows the message that challenges a friend to beat a game.
func (s *Share) OpenChallenge(game *core.Game) {
	s.Stack.Open(&challengeScreen{shareScreen: &shareScreen{s, session.Replay(session.SoFar(game))}})
}

// OpenAnswer is OpenChallenge for the game that answers a friend's challenge.
func (s *Share) OpenAnswer(game *core.Game) {
	s.Stack.Open(&challengeScreen{shareScreen: &shareScreen{s, session.Replay(session.SoFar(game))}, answers: true})
}

// challengeScreen shows a challenge's message before it is copied.
type challengeScreen struct {
	*shareScreen
	answers bool
}

// Build implements [screens.Screen].
func (s *challengeScreen) Build(frame *widget.Frame) *ui.Node {
	w := s.Words
	title, label := w.T("Challenge a friend"), w.T("Copy a link")
	if s.answers {
		title = w.T("Send it back")
	}
	if s.outlet.PageAddress() == "" {
		label = w.T("Copy as text")
	}
	message := widget.Chip(widget.Row(14, widget.Tile(s.game.State().Board.Top(), 64), widget.Grow(widget.Centred(widget.Column(0, widget.Paragraph(s.sentence()))))), ui.Pad(14, 14))
	return frame.Page(title, message,
		dialog.NewPrompt(s.Env, s.outlet).Field("challenge-name", w.T("Your name"), s.lib.Rivals().Name.Text, w.T("None"), s.setName),
		widget.FocusedFirst(widget.Primary(widget.ButtonWithIcon("copy-challenge", label, ui.IconShare, s.copy))),
		widget.Button("save-picture", w.T("Save a picture"), s.savePicture),
		widget.Aligned(ui.Middle, widget.Note(w.T("You both get the same tiles. Only your first try counts."))))
}

func (s *challengeScreen) setName(name string) (err error) {
	if name != "" {
		name, err = leaderboard.CleanName(name)
	}
	if err == nil {
		s.lib.SetChallengeName(name)
	}
	return err
}

func (s *challengeScreen) sentence() string {
	w, game := s.Words, session.Summarize(s.game)
	result := w.N("{0} point|{0} points", int(game.Score))
	if game.WonRace() {
		result = w.Stopwatch(session.Millis(game.PlayedMillis))
	}
	if s.answers {
		return w.T("My answer in {2} ({0}): {1}. See who won!", w.Rules(game.Rules), result, w.Title())
	}
	return w.T("{2} ({0}): {1}. Can you beat it on the same tiles?", w.Rules(game.Rules), result, w.Title())
}

func (s *challengeScreen) copy() {
	link, err := formats.Link(s.outlet.PageAddress(), s.game.Record())
	link = strings.TrimPrefix(link, "#") + challengeInLink
	if name := s.lib.Rivals().Name.Text; name != "" {
		link += leaderboard.PlayerInLink + url.PathEscape(name)
	}
	s.lib.NoteChallengeSent(s.game)
	s.copyText(s.sentence()+"\n"+link, err, s.Words.T("The link is copied."))
}

// cutLink takes the name off a link or a pasted message, and reports whether that is a
// challenge. What cannot be a name is left out.
func cutLink(file ui.File) (rest []byte, name string, isChallenge bool) {
	const maxMessage = 1 << 20
	// A backup may be large, and may hold anything in a name.
	if file.Name != ui.LinkName && (len(file.Data) > maxMessage || bytes.ContainsRune(file.Data, '{')) {
		return file.Data, "", false
	}
	before, name, _ := strings.Cut(string(file.Data), leaderboard.PlayerInLink)
	isChallenge = strings.Contains(before, challengeInLink)
	if file.Name != ui.LinkName { // the page has decoded a link, but nothing has decoded a message
		if !isChallenge {
			return file.Data, "", false
		}
		name, _, _ = strings.Cut(strings.ReplaceAll(name, "\n", " "), " ")
		name, _ = url.PathUnescape(name)
	}
	name, _ = leaderboard.CleanName(name)
	return []byte(before), name, isChallenge
}
