package play

import (
	"cmp"
	"maps"
	"slices"

	"twenty48/core"
	"twenty48/internal/problem"
)

// Backup is all of a player's data.
type Backup struct {
	Profile Profile
	Games   []core.Record
	Theme   []byte // the player's own theme file, if any
}

// Export returns all of the player's data, with the oldest game first. It saves
// nothing.
func (l *Library) Export() (Backup, error) {
	games, err := l.records()
	if err != nil {
		return Backup{}, err
	}
	l.Refresh(l.StoredProfile())
	backup := Backup{Theme: l.OwnTheme()}
	backup.Profile.Merge(l.profile) // a copy that later play leaves alone
	backup.Profile.Online = Online{}
	current := l.profile.currentGames()
	maps.DeleteFunc(games, func(id uint64, game core.Record) bool { return untouched(game) && !current[id] })
	backup.Games = slices.SortedFunc(maps.Values(games), func(a, b core.Record) int {
		return cmp.Or(cmp.Compare(a.StartedUnix, b.StartedUnix), cmp.Compare(a.ID, b.ID))
	})
	return backup, nil
}

// ImportBackup is [Library.MergeBackup] during play. The current game may gain
// moves by it, or give way to the backup's if it has none.
func (s *Session) ImportBackup(backup Backup) (added int, err error) {
	added, err = s.library.MergeBackup(backup)
	s.followLibrary()
	return added, err
}

// MergeBackup merges a backup into the player's data, and returns the number of
// games that are new or have gained moves. It overwrites nothing, so a second
// import adds nothing. After an error nothing has changed.
func (l *Library) MergeBackup(backup Backup) (added int, err error) {
	if len(backup.Theme) > MaxTheme {
		return 0, problem.New("the backup's theme is larger than the limit, {0} MB", MaxTheme>>20)
	}
	held, err := l.records()
	if err != nil {
		return 0, err
	}
	incoming, err := placeGames(backup.Games, held)
	if err != nil {
		return 0, err
	}
	l.Refresh(l.StoredProfile())
	changes, displaced := l.profile.adopt(backup.Profile, incoming, held)
	added = l.storeIncoming(incoming, l.unwanted(incoming, changes, len(held)))
	l.changeProfile(changes)
	if len(backup.Theme) > 0 && len(l.OwnTheme()) == 0 {
		l.SetOwnTheme(backup.Theme)
	}
	if l.current.ID != 0 && untouched(l.current) {
		next := cmp.Or(changes.Last, changes.Standings[l.current.Rules].Current)
		if game, err := l.Stored(next); err == nil {
			l.makeCurrent(game)
		}
	}
	current := l.profile.currentGames()
	for _, id := range displaced {
		if !current[id] && !l.isCurrent(id) {
			l.removeIfUntouched(id)
		}
	}
	return added, nil
}

// records returns every game by its id, as of the latest move.
func (l *Library) records() (map[uint64]core.Record, error) {
	stored, err := l.world.Storage.Records()
	if err != nil {
		return nil, problem.New("the saved games cannot be read: {0}", err)
	}
	games := make(map[uint64]core.Record, len(stored))
	for _, record := range stored {
		games[record.ID] = record
	}
	if l.current.ID != 0 {
		games[l.current.ID] = l.current
	}
	return games, nil
}

// unwanted returns the incoming games that would only be removed again: those that
// nobody played, and those too old for a history that is already full.
func (l *Library) unwanted(incoming []backupGame, changes Profile, held int) map[uint64]bool {
	var merged Profile
	merged.Merge(l.profile)
	merged.Merge(changes)
	current, unwanted := merged.currentGames(), map[uint64]bool{}
	var fresh []Summary
	for _, a := range incoming {
		if a.effect == isNew {
			unwanted[a.record.ID] = untouched(a.record) && !current[a.record.ID]
			fresh = append(fresh, a.summary)
		}
	}
	if held >= HistoryLimit && len(fresh) > 0 {
		for _, id := range Surplus(append(fresh, l.world.Storage.Summaries()...), merged) {
			unwanted[id] = true
		}
	}
	return unwanted
}

// storeIncoming stores what the incoming games bring, and returns how many bring moves.
func (l *Library) storeIncoming(incoming []backupGame, unwanted map[uint64]bool) (added int) {
	for _, a := range incoming {
		id := a.record.ID
		switch {
		case a.effect == isKnown, a.effect == isNew && unwanted[id]:
			continue
		case a.effect == isNew:
			l.world.Storage.AddGame(a.record, a.summary)
		case l.isCurrent(id):
			if game, err := core.NewGame(a.record); err == nil { // placeGames has played it
				l.makeCurrent(game)
			}
		default:
			_, _ = l.Stored(id) // storage replaces only a version that was opened
			l.world.Storage.AddGame(a.record, a.summary)
		}
		if a.effect != addsMarks && !untouched(a.record) {
			added++
		}
	}
	return added
}

// adopt returns the changes that a backup's profile makes to this one, and the
// untouched games that give way to the backup's current ones.
func (p *Profile) adopt(theirs Profile, incoming []backupGame, held map[uint64]core.Record) (changes Profile, displaced []uint64) {
	changes = Profile{Tokens: theirs.Tokens, Settings: theirs.Settings, Standings: map[core.Rules]Standing{}}
	changes.Settings.Merge(p.Settings)
	placed := make(map[uint64]uint64, len(incoming))
	for _, a := range incoming {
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
