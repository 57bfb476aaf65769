package play

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"twenty48/core"
)

// Backup is all of a player's data.
type Backup struct {
	Profile Profile
	Games   []core.Record
	Theme   []byte // the player's own theme file, if any
}

// Archive is the part of a [Session] that moves data in and out.
type Archive interface {
	Export() (Backup, error)
	ImportBackup(Backup) (added int, err error)
	ImportGame(*core.Game) error
}

// OpenArchive opens a player's data without playing: it deals no game and makes
// no token.
func OpenArchive(world World) Archive { return newSession(world) }

// Export returns all of the player's data, with the oldest game first. It saves
// nothing.
func (s *Session) Export() (Backup, error) {
	games, err := s.records()
	if err != nil {
		return Backup{}, err
	}
	s.Refresh(s.StoredProfile())
	backup := Backup{Theme: s.OwnTheme()}
	backup.Profile.Merge(s.profile) // a copy that later play leaves alone
	backup.Profile.Online = Online{}
	current := s.profile.currentGames()
	maps.DeleteFunc(games, func(id uint64, game core.Record) bool { return untouched(game) && !current[id] })
	backup.Games = slices.SortedFunc(maps.Values(games), func(a, b core.Record) int {
		return cmp.Or(cmp.Compare(a.StartedUnix, b.StartedUnix), cmp.Compare(a.ID, b.ID))
	})
	return backup, nil
}

// ImportBackup merges a backup into the player's data, and returns the number of
// games that are new or have gained moves. It overwrites nothing, so a second
// import adds nothing. After an error nothing has changed.
func (s *Session) ImportBackup(backup Backup) (added int, err error) {
	if len(backup.Theme) > MaxTheme {
		return 0, fmt.Errorf("the backup's theme is larger than the limit, %d MB", MaxTheme>>20)
	}
	held, err := s.records()
	if err != nil {
		return 0, err
	}
	arrivals, err := placeGames(backup.Games, held)
	if err != nil {
		return 0, err
	}
	s.Refresh(s.StoredProfile())
	changes, displaced := s.profile.adopt(backup.Profile, arrivals, held)
	added = s.admit(arrivals, s.unwanted(arrivals, changes, len(held)))
	s.changeProfile(changes)
	if len(backup.Theme) > 0 && len(s.OwnTheme()) == 0 {
		s.SetOwnTheme(backup.Theme)
	}
	if s.reel != nil && untouched(s.Game().Record()) {
		next := cmp.Or(changes.Last, changes.Standings[s.Game().Rules()].Current)
		if game, err := s.Stored(next); err == nil {
			s.enter(game)
		}
	}
	current := s.profile.currentGames()
	for _, id := range displaced {
		if !current[id] && !s.playing(id) {
			s.discard(id)
		}
	}
	return added, nil
}

// records returns every game by its id, as of the latest move.
func (s *Session) records() (map[uint64]core.Record, error) {
	stored, err := s.world.Storage.Records()
	if err != nil {
		return nil, fmt.Errorf("the saved games cannot be read: %w", err)
	}
	games := make(map[uint64]core.Record, len(stored))
	for _, record := range stored {
		games[record.ID] = record
	}
	if s.reel != nil {
		games[s.Game().Notes.ID] = s.Game().Record()
	}
	return games, nil
}

// unwanted returns the arrivals that would only be removed again: those that
// nobody played, and those too old for a history that is already full.
func (s *Session) unwanted(arrivals []arrival, changes Profile, held int) map[uint64]bool {
	var merged Profile
	merged.Merge(s.profile)
	merged.Merge(changes)
	current, unwanted := merged.currentGames(), map[uint64]bool{}
	var fresh []Summary
	for _, a := range arrivals {
		if a.fate == isNew {
			unwanted[a.record.ID] = untouched(a.record) && !current[a.record.ID]
			fresh = append(fresh, a.summary)
		}
	}
	if held >= HistoryLimit && len(fresh) > 0 {
		for _, id := range Surplus(append(fresh, s.world.Storage.Summaries()...), merged) {
			unwanted[id] = true
		}
	}
	return unwanted
}

// admit stores what the arrivals bring, and returns how many bring moves.
func (s *Session) admit(arrivals []arrival, unwanted map[uint64]bool) (added int) {
	for _, a := range arrivals {
		id := a.record.ID
		switch {
		case a.fate == isKnown, a.fate == isNew && unwanted[id]:
			continue
		case a.fate == isNew:
			s.world.Storage.AddGame(a.record, a.summary)
		case s.playing(id):
			if game, err := core.NewGame(a.record); err == nil { // placeGames has played it
				s.enter(game)
			}
		default:
			_, _ = s.Stored(id) // storage replaces only a version that was opened
			s.world.Storage.AddGame(a.record, a.summary)
		}
		if a.fate != addsMarks && !untouched(a.record) {
			added++
		}
	}
	return added
}

// adopt returns the changes that a backup's profile makes to this one, and the
// untouched games that give way to the backup's current ones.
func (p *Profile) adopt(theirs Profile, arrivals []arrival, held map[uint64]core.Record) (changes Profile, displaced []uint64) {
	changes = Profile{Tokens: theirs.Tokens, Settings: theirs.Settings, Standings: map[core.Rules]Standing{}}
	changes.Settings.Merge(p.Settings)
	placed := make(map[uint64]uint64, len(arrivals))
	for _, a := range arrivals {
		placed[a.backupID] = a.record.ID
		if a.summary.Counts() {
			changes.Merge(Profile{Standings: map[core.Rules]Standing{a.record.Rules: {Best: a.summary.Peak()}}})
		}
	}
	// successor returns 0 where our current game stays.
	successor := func(ours, theirs uint64) uint64 {
		game, have := held[ours]
		switch next := placed[theirs]; {
		case ours == 0:
			return cmp.Or(next, theirs)
		case !have:
			return next
		case untouched(game) && next != 0:
			displaced = append(displaced, ours)
			return next
		}
		return 0
	}
	changes.Last = successor(p.Last, theirs.Last)
	for rules, standing := range theirs.Standings {
		standing.Current = successor(p.Standings[rules].Current, standing.Current)
		changes.Merge(Profile{Standings: map[core.Rules]Standing{rules: standing}})
	}
	return changes, displaced
}
