package play

import (
	"cmp"

	"twenty48/core"
)

// FinishImport is [Import.Finish] during play. The current game may gain moves by
// it, or give way to the backup's if it has none.
func (s *Session) FinishImport(im *Import) (added int) {
	added = im.Finish()
	s.followLibrary()
	return added
}

// Finish merges the backup's profile, themes and current games. It returns the number
// of games that the whole import has added or given more moves.
func (im *Import) Finish() (added int) {
	l := im.library
	l.Refresh(l.StoredProfile())
	im.backup.Profile.Settings.Theme = im.mergeThemes()
	changes, displaced := im.profileChanges()
	l.changeProfile(changes)
	current := l.profile.currentGames()
	for _, record := range im.forFinish {
		if !untouched(record) || current[record.ID] {
			im.mergeGame(record)
		}
	}
	if l.current.ID != 0 && untouched(l.current) {
		next := cmp.Or(changes.Last, changes.Standings[l.current.Rules].Current)
		if game, err := l.Stored(next); err == nil {
			l.makeCurrent(game)
		}
	}
	current = l.profile.currentGames()
	for _, id := range displaced {
		if !current[id] && !l.isCurrent(id) {
			l.removeIfUntouched(id)
		}
	}
	return im.added
}

// mergeGame saves one of the backup's games. It compares it anew with ours, which
// the player may have moved in since the check.
func (im *Import) mergeGame(record core.Record) {
	l, effect := im.library, isNew
	if ours, err := l.Stored(record.ID); err == nil {
		record, effect = combine(record, ours.Record())
		if effect == isNew {
			record.ID = LineID(record.ID, l.world.Random())
		}
	}
	game, err := core.NewGame(record)
	switch {
	case err != nil || effect == changesNothing: // there is no error, since both have been played through
		return
	case l.isCurrent(record.ID):
		l.makeCurrent(game)
	default:
		l.save(game)
	}
	if effect != addsMarks && !untouched(record) {
		im.added++
	}
}

// profileChanges returns the changes that the backup's profile makes to ours, and
// the untouched games that give way to the backup's current ones.
func (im *Import) profileChanges() (changes Profile, displaced []uint64) {
	ours, theirs, ids := im.library.profile, im.backup.Profile, im.newIDs()
	changes = Profile{Tokens: theirs.Tokens, Settings: theirs.Settings, Programs: theirs.Programs, Standings: map[core.Rules]Standing{}}
	changes.Settings.Merge(ours.Settings)
	changes.Learning.Merge(theirs.Learning)
	for _, g := range im.games {
		if g.summary.Counts() {
			changes.Merge(Profile{Standings: map[core.Rules]Standing{g.summary.Rules: g.summary.standing()}})
		}
	}
	for theirID, skill := range theirs.Skills {
		id, isThere := ids[theirID]
		if _, known := ours.Skills[id]; isThere && !known {
			changes.Merge(Profile{Skills: map[uint64]int{id: skill}})
		}
	}
	// successor returns the game that becomes current in place of ours, or 0 if ours stays.
	successor := func(ourID, theirID uint64) uint64 {
		next := ids[theirID]
		if ourID == 0 {
			return cmp.Or(next, theirID)
		}
		switch game, found, err := readRecord(im.library.world.Storage, ourID); {
		case err != nil:
			return 0
		case !found:
			return next
		case untouched(game) && next != 0:
			displaced = append(displaced, ourID)
			return next
		}
		return 0
	}
	changes.Last = successor(ours.Last, theirs.Last)
	if ours.Previous == 0 {
		changes.Previous = ids[theirs.Previous]
	}
	for rules, standing := range theirs.Standings {
		standing.Current = successor(ours.Standings[rules].Current, standing.Current)
		changes.Merge(Profile{Standings: map[core.Rules]Standing{rules: standing}})
	}
	return changes, displaced
}
