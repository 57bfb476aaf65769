package play

import "slices"

// What a session does about other windows and tabs that share its storage.

// News returns what storage has to tell the player, after acting on it.
func (s *Session) News() []News {
	s.takeNews()
	news := s.news
	s.news = nil
	return news
}

func (s *Session) takeNews() {
	news, profileMayLag := s.library.world.Storage.News(), false
	for _, item := range news {
		switch item.Kind {
		case Forked:
			s.followFork(item.From, item.To)
		case Restored, Recovered, Indexed: // a spare copy may be older than the games
			profileMayLag = true
		default:
		}
	}
	if profileMayLag {
		s.library.recoverProfile(s.library.world.Storage.Summaries())
	}
	s.news = append(s.news, news...)
}

// followFork goes over to the new id that storage has given one of our games.
func (s *Session) followFork(from, to uint64) {
	if s.library.profile.Previous == from {
		s.library.changeProfile(Profile{Previous: to})
	}
	if s.Game().Notes.ID == from {
		s.Game().Notes.ID, s.kept = to, nil // the kept lines stay with the other instance's
		s.save()
	}
}

// CatchUp shows the current game as another instance has left it, if one has played
// it since this one did. It reads storage.
func (s *Session) CatchUp() {
	s.takeNews()
	ours, storage := s.Game().Record(), s.library.world.Storage
	for stored, err := range storage.Records(ours.ID) {
		if err == nil && stored.Notes == ours.Notes && stored.Undone == ours.Undone && slices.Equal(stored.Moves, ours.Moves) {
			return
		}
	}
	theirs, err := storage.Game(ours.ID)
	s.takeNews() // if our own moves have just been given a new id, we go on with them
	if err == nil && s.Game().Notes.ID == ours.ID {
		s.library.makeCurrent(theirs)
		s.show(theirs)
	}
}
