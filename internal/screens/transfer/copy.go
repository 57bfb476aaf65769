package transfer

import (
	"twenty48/core"
	"twenty48/internal/formats"
	"twenty48/internal/session"
)

// Copy puts a game on the clipboard: its replay, or only its result while the moves are secret.
func (s *Share) Copy(game *core.Game) {
	if s.lib.IsSecret(game.Record()) {
		s.CopyResult(game)
		return
	}
	replay, err := session.SoFar(game).MarshalText()
	s.copyText(string(replay), err, s.Words.T("The game is copied."))
}

// CopyResult copies a daily game in a few lines for a chat.
func (s *Share) CopyResult(game *core.Game) {
	text, ok := session.ResultText(s.Words, s.Words.Title(), game)
	if !ok {
		s.Notices.Tell(s.Words.T("The moves stay hidden until the day is over."))
		return
	}
	if link := s.outlet.PageAddress(); link != "" {
		// A game that is secret, or too long for a link, leads to the page alone.
		if withMoves, err := formats.Link(link, session.SoFar(game)); err == nil && !s.lib.IsSecret(game.Record()) {
			link = withMoves
		}
		text += "\n" + link
	}
	s.copyText(text, nil, s.Words.T("The result is copied."))
}

func (s *shareScreen) copyLink() {
	link, err := formats.Link(s.outlet.PageAddress(), session.SoFar(s.game))
	s.copyText(link, err, s.Words.T("The link is copied."))
}

// copyText copies a text, unless making it has failed, and says how that went.
func (s *Share) copyText(text string, failure error, success string) {
	report := func(err error) {
		if err != nil {
			s.Notices.Warn(s.Words.T("Nothing was copied."), err)
			return
		}
		s.Notices.Tell(success)
	}
	if failure != nil {
		report(failure)
		return
	}
	s.outlet.Copy(text, report)
}
