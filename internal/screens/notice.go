package screens

import (
	"errors"
	"time"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

const (
	briefTime   = 2500 * time.Millisecond
	lastingTime = 15 * time.Second
)

// notice is a message over any screen. It never stops play.
type notice struct {
	message, detail string
	lasting         bool // it matters, so it stays long, and Back dismisses it
	since, until    time.Time
}

func (s *Stack) tell(message string) {
	s.notice, s.stale = notice{message: message, since: s.Now(), until: s.Now().Add(briefTime)}, true
	s.say(message)
}

func (s *Stack) tellAtLength(message, detail string) {
	s.notice, s.stale = notice{message, detail, true, s.Now(), s.Now().Add(lastingTime)}, true
	s.say(message + " " + detail)
}

// warn gives the cause in the words of the error, which are English.
func (s *Stack) warn(message string, cause error) { s.tellAtLength(message, cause.Error()) }

// WarnOfSite tells the player that the site's leaderboard server is ignored.
func (s *Stack) WarnOfSite(cause error) { s.warn(s.T("The leaderboard cannot be reached."), cause) }

// WarnOfAddress tells the player of a parameter that was ignored.
func (s *Stack) WarnOfAddress(cause error) { s.warn(s.T("Part of the address was ignored."), cause) }

func (s *Stack) tellNews(news play.News) {
	switch news.Kind {
	case play.CannotSave:
		s.cannotSave = true
		s.warn(s.T("The game cannot be saved. You can play on."), news.Cause)
	case play.SavingAgain:
		s.cannotSave = false
		s.tell(s.T("Saving works again."))
	case play.Forked:
		s.tell(s.T("This game is open elsewhere too. Both are kept."))
	case play.Recovered:
		s.tellAtLength(s.T("A save was missing.")+"\n"+s.T("The last good one is in use."), "")
	case play.Indexing:
		s.tellAtLength(s.T("Your games are being read. Some may not be counted yet."), "")
	case play.Indexed:
		s.tell(s.T("All your games are read."))
	case play.Restored, play.Unreadable:
		message := s.T("A damaged save was set aside.")
		if news.Kind == play.Unreadable && errors.Is(news.Cause, core.ErrNewerVersion) {
			message = s.T("A save from a newer version cannot be opened. It is kept.")
		}
		if news.Kind == play.Restored {
			message += "\n" + s.T("The last good one is in use.")
		}
		s.tellAtLength(message, "")
	}
}

// expireNotice returns when the notice goes, or the zero time if there is none.
func (s *Stack) expireNotice(now time.Time) time.Time {
	if s.notice.message != "" && (!now.Before(s.notice.until) || now.Before(s.notice.since)) {
		s.notice, s.stale = notice{}, true
	}
	return s.notice.until
}

// noticeNode keeps clear of a page's way back, and of the controls under a board.
func (s *Stack) noticeNode(screen *ui.Node) *ui.Node {
	if s.notice.message == "" {
		return nil
	}
	const longestDetail = 240
	detail := []rune(s.notice.detail)
	if len(detail) > longestDetail {
		detail = append(detail[:longestDetail], '…')
	}
	words := grow(centred(column(2,
		text(s.notice.message, bodySize, theme.Page),
		onlyIf(len(detail) > 0, text(s.legible(string(detail)), smallSize, theme.Page)))))
	n := row(gap, words, onlyIf(s.notice.lasting, icon(ui.IconClose, theme.Page)))
	n.Fill, n.Pad, n.MinHeight, n.Appeared = theme.Text, ui.Pad(16, 10), controlHeight, s.notice.since
	at := ui.Point{X: s.viewport.Safe.Center().X}
	if screen.Find("content") != nil {
		at.Y = s.viewport.Safe.Bottom()
	}
	s.floating(n, 400, at)
	// The wrapper has no role, so a tap dismisses the notice but the focus never goes to it.
	wrapper := free(n.Rect, n)
	wrapper.ID, wrapper.Action = "notice", func() { s.notice = notice{} }
	n.ID, n.Role, n.Raised = "notice-text", ui.RoleText, false
	return wrapper
}
