package play

import "twenty48/core"

// Previous returns the game that the player left last, finished or not. A game of
// another mode does not take that place from an unfinished game of the player's own.
func (s *Session) Previous() (id uint64, ok bool) {
	id = s.library.profile.Previous
	return id, id != 0 && id != s.Game().Notes.ID
}

// OffersPrevious reports whether the player is likely to want the previous game back:
// the current one is of another mode, or not yet well under way.
func (s *Session) OffersPrevious() bool {
	_, ok := s.Previous()
	return ok && (!s.mode.Own || s.Game().Len() < wellUnderWay)
}

// HasOwnGame reports whether the current game is of another mode, and the player has an
// unfinished one of their own to go back to. It reads storage.
func (s *Session) HasOwnGame() bool { return !s.mode.Own && s.library.ownGame(s.Game().Rules()) != nil }

// BackToOwnGame leaves a game of another mode for the player's own, or for a new one.
func (s *Session) BackToOwnGame() error { return s.goToOwnGame(s.Game().Rules()) }

func (s *Session) goToOwnGame(rules core.Rules) error {
	if game := s.library.ownGame(rules); game != nil {
		s.enter(game)
		return nil
	}
	return s.Choose(rules)
}

// ownGame returns the previous game if it is the player's own and unfinished, or
// else such a game under some rules, or nil.
func (l *Library) ownGame(rules core.Rules) *core.Game {
	if game := l.unfinishedOwn(l.profile.Previous); game != nil {
		return game
	}
	return l.unfinishedOwn(l.profile.Standings[rules].Current)
}

// unfinishedOwn returns a stored game if it is an unfinished one of the player's own, or else nil.
func (l *Library) unfinishedOwn(id uint64) *core.Game {
	game, err := l.Stored(id)
	if err != nil || !ModeOf(game.Record()).Own || Over(game) {
		return nil
	}
	return game
}

// notePrevious notes the current game as the previous one, as next takes its place.
func (l *Library) notePrevious(next uint64) {
	left := l.current
	if left.ID == 0 && l.profile.Last != next { // the program is starting, on another game than it ended on
		if game, err := l.Stored(l.profile.Last); err == nil {
			left = game.Record()
		}
	}
	switch previous := l.profile.Previous; {
	case left.ID == 0 || left.ID == next || untouched(left):
	case !ModeOf(left).Own && previous != next && l.unfinishedOwn(previous) != nil:
	default:
		l.changeProfile(Profile{Previous: left.ID})
	}
}
