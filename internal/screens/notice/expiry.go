package notice

import "twenty48/internal/play"

// movesWorthKeeping is the length at which an unfinished game is something to lose.
const movesWorthKeeping = 100

// ExpiryWarning tells a player who has something to lose that the browser may delete it.
type ExpiryWarning struct {
	Notices *Notices
	Session *play.Session
	// Take reports true only where saved data expires, and there only once.
	Take func() bool
}

// Observe warns at a game's end, or once it has gone on for a while.
func (e ExpiryWarning) Observe(change play.Change) {
	worthKeeping := change.Ends || e.Session.Game().State().Moves >= movesWorthKeeping
	if worthKeeping && e.Take() {
		w := e.Notices.Words
		e.Notices.TellAtLength(w.T("This browser deletes your games after a week without a visit."),
			w.T("Save a backup in Settings. To keep them for good, add the game to your Home Screen or Dock, and open the backup there."))
	}
}
