package race

import (
	"cmp"

	"twenty48/core"
	"twenty48/internal/library"
	"twenty48/internal/race"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// begin starts a race on the rules and tiles of a game.
func (r *Races) begin(saved library.SavedRace, tiles core.Record) {
	own := race.Opening(tiles)
	own.ID, own.StartedUnix = max(1, r.lib.NewSeed()), max(0, r.Now().Unix())
	saved.Own = library.ReplayOf(session.Replay(own))
	r.play(saved)
}

// Resume opens the race that was on the screen when the game was closed, if there is one.
// A live race goes before any other.
func (r *Races) Resume() {
	if r.server.Client.Race() != nil {
		r.showLive()
		return
	}
	if saved := r.lib.Rivals().Last; saved.Showing {
		r.play(saved)
	}
}

// continueEntry leads back to an unfinished race. It is nil if there is none.
func (r *Races) continueEntry() *ui.Node {
	saved := r.lib.Rivals().Last
	own := saved.Own.Game()
	if own == nil || saved.Decided || own.Len()+len(own.Record().Uses) == 0 && saved.Pair == "" {
		return nil
	}
	w := r.Words
	note := session.Dotted(r.rivalName(saved), w.Rules(own.Rules()), w.T("Score: {0}", w.Number(own.State().Score)))
	if saved.Pair != "" { // the second player must not learn the score
		note = session.Dotted(w.T("Two on one device"), w.Rules(own.Rules()))
	}
	return widget.Primary(entry("race-continue", w.T("Continue"), note, ui.IconPlay, func() { r.play(saved) }))
}

func (r *Races) rivalName(saved library.SavedRace) string {
	if saved.AI {
		return r.strengthName(strengthIn(saved))
	}
	return cmp.Or(r.Words.Legible(saved.Name), r.Words.T("Your rival"))
}

// play opens the screen of a race that needs no server, and saves the race as it goes on.
func (r *Races) play(saved library.SavedRace) {
	own, theirs := saved.Own.Game(), saved.Rival.Game()
	if own == nil || theirs == nil && (saved.AI || saved.Pair != "") || r.refusesSecret(own) {
		return
	}
	if saved.Pair != "" {
		r.playPair(saved, own, theirs)
		return
	}
	m := match{Race: &race.Race{Player: session.New(own, session.Clock{Now: r.Now}), Stopped: saved.Stopped}, name: r.rivalName(saved), pauses: true}
	m.watch = func(game *core.Game, whose string) { r.replays.Watch(game, whose, nil) }
	if saved.AI {
		r.setUpAI(&m, strengthIn(saved), theirs)
	} else {
		r.setUpFriend(&m, saved.Name, theirs)
	}
	// Looking at a verdict again must not take the place of a race in progress.
	if isOver := saved.Stopped || m.Player.Over(); !isOver || saved == r.lib.Rivals().Last {
		m.save = func(closing bool) {
			result := m.Result()
			saved.Own, saved.Stopped, saved.Decided = library.ReplayOf(own), m.Stopped, result != race.Undecided
			saved.Showing = !closing && !saved.Decided
			if saved.AI {
				saved.Rival = library.ReplayOf(theirs)
			}
			r.lib.SaveRace(saved, own, string(result))
		}
	}
	r.Stack.Open(newScreen(r.Env, m))
}

// refusesSecret reports whether a race would give away a daily game, and if so says that.
func (r *Races) refusesSecret(game *core.Game) bool {
	secret := r.lib.IsSecret(game.Record())
	if secret {
		r.Notices.TellAtLength(r.Words.T("Daily challenge"), r.Words.T("The moves stay hidden until the day is over."))
	}
	return secret
}

// instead returns an action that closes the screen on top before it opens another.
func (r *Races) instead(open func()) func() {
	return func() {
		r.Stack.Close()
		open()
	}
}
