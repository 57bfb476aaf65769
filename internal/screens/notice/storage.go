package notice

import (
	"errors"

	"twenty48/core"
	"twenty48/internal/play"
)

// CannotSave reports whether the latest news of storage is that it fails.
func (n *Notices) CannotSave() bool { return n.cannotSave }

// TellNews tells the player what storage did or could not do.
func (n *Notices) TellNews(news play.News) {
	w := n.Words
	switch news.Kind {
	case play.CannotSave:
		n.cannotSave = true
		n.Warn(w.T("The game cannot be saved. You can play on."), news.Cause)
	case play.SavingAgain:
		n.cannotSave = false
		n.Tell(w.T("Saving works again."))
	case play.Forked:
		n.Tell(w.T("This game is open elsewhere too. Both are kept."))
	case play.Recovered:
		n.TellAtLength(w.T("A save was missing.")+"\n"+w.T("The last good one is in use."), "")
	case play.Indexing:
		n.TellAtLength(w.T("Your games are being read. Some may not be counted yet."), "")
	case play.Indexed:
		n.Tell(w.T("All your games are read."))
	case play.Restored, play.Unreadable:
		text := w.T("A damaged save was set aside.")
		if news.Kind == play.Unreadable && errors.Is(news.Cause, core.ErrNewerVersion) {
			text = w.T("A save from a newer version cannot be opened. It is kept.")
		}
		if news.Kind == play.Restored {
			text += "\n" + w.T("The last good one is in use.")
		}
		n.TellAtLength(text, "")
	}
}
