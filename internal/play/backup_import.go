package play

import (
	"cmp"

	"twenty48/core"
	"twenty48/internal/problem"
)

// Import is the merging of a backup into a library. It overwrites nothing, so a
// second import adds nothing. It takes four steps, of which only the third is quick
// and needs the owner of the library:
//
//  1. [Library.CheckBackup] plays every game through, and changes nothing.
//  2. [Import.StoreGames] writes the games.
//  3. [Import.Finish], or during play [Session.FinishImport], merges the rest.
//  4. [Library.Flush] waits until that is on the disk too.
type Import struct {
	library *Library
	backup  Backup
	games   []backupGame // in the backup's order
	// forFinish holds the games that may touch the game in play.
	forFinish []core.Record
	added     int
}

// CheckBackup prepares an import. It may take many seconds.
func (l *Library) CheckBackup(backup Backup, progress Progress) (*Import, error) {
	if err := l.checkThemes(backup.Themes); err != nil {
		return nil, err
	}
	held, err := openHeldGames(l.world.Storage)
	if err != nil {
		return nil, err
	}
	im := &Import{library: l, backup: backup, games: make([]backupGame, 0, backup.GameCount)}
	for record, err := range backup.Games {
		if err != nil {
			return nil, err
		}
		game, err := core.NewGame(record)
		if err != nil {
			return nil, problem.New("game {0} of the backup: {1}", len(im.games)+1, err)
		}
		matches, err := held.matching(record)
		if err != nil {
			return nil, unreadable(err)
		}
		im.games = append(im.games, backupGame{backupID: record.ID, summary: Summarize(game), matches: matches})
		progress(len(im.games), backup.GameCount)
	}
	if err := placeGames(im.games, held.ids); err != nil {
		return nil, err
	}
	im.leaveOutUnwanted(len(held.ids))
	return im, nil
}

// leaveOutUnwanted marks the new games that would only be removed again: those that
// nobody played, and those too old for a history that is already full.
func (im *Import) leaveOutUnwanted(held int) {
	storage, ids := im.library.world.Storage, im.newIDs()
	unwanted, theirCurrent := map[uint64]bool{}, map[uint64]bool{}
	for id := range im.backup.Profile.currentGames() {
		theirCurrent[ids[id]] = true
	}
	var fresh []Summary
	for _, g := range im.games {
		if g.effect == isNew {
			unwanted[g.summary.ID] = g.summary.untouched()
			fresh = append(fresh, g.summary)
		}
	}
	if held >= HistoryLimit && len(fresh) > 0 {
		for _, id := range Surplus(append(fresh, storage.AllSummaries()...), storage.Profile()) {
			unwanted[id] = true
		}
	}
	for i, g := range im.games {
		if g.effect == isNew && unwanted[g.summary.ID] && !theirCurrent[g.summary.ID] {
			im.games[i].effect = changesNothing
		}
	}
}

// newIDs returns the id that each game has here, by its id in the backup.
func (im *Import) newIDs() map[uint64]uint64 {
	ids := make(map[uint64]uint64, len(im.games))
	for _, g := range im.games {
		ids[g.backupID] = g.summary.ID
	}
	return ids
}

// ErrChanged is for a backup's file, or a stored game, that changes between two steps.
var ErrChanged = problem.New("a game has changed during the import; import the backup again")

// StoreGames writes the games that bring something, and may take many seconds. If
// it fails, those that it wrote stay, and another import adds the rest.
func (im *Import) StoreGames(progress Progress) error {
	storage := im.library.world.Storage
	inPlay := storage.Profile().Last
	stored, err := storage.AddGames(func(yield func(AddedGame, error) bool) {
		done := 0
		for record, err := range im.backup.Games {
			if err != nil || done == len(im.games) || !im.games[done].describes(record) {
				yield(AddedGame{}, cmp.Or(err, ErrChanged))
				return
			}
			g := im.games[done]
			record.ID = g.summary.ID
			switch {
			case g.effect == changesNothing:
			case record.ID == inPlay || untouched(record):
				im.forFinish = append(im.forFinish, record)
			case !yield(im.prepare(g, record)):
				return
			}
			done++
			progress(done, len(im.games))
		}
		if done < len(im.games) {
			yield(AddedGame{}, ErrChanged)
		}
	})
	if err != nil {
		return problem.New("{0} game was saved, and then: {1}|{0} games were saved, and then: {1}", stored, err)
	}
	return nil
}

// prepare returns a game as it is to be stored, and counts it if it brings moves.
func (im *Import) prepare(g backupGame, theirs core.Record) (AddedGame, error) {
	if g.effect != addsMarks {
		im.added++
	}
	if g.effect == isNew {
		return AddedGame{Record: theirs, Summary: g.summary}, nil
	}
	ours, _, err := readRecord(im.library.world.Storage, theirs.ID)
	if err != nil {
		return AddedGame{}, err
	}
	combined, effect := combine(theirs, ours)
	game, err := core.NewGame(combined)
	if err != nil || effect != g.effect {
		return AddedGame{}, ErrChanged
	}
	return AddedGame{Record: combined, Summary: Summarize(game), Replaces: &ours}, nil
}

// Flush returns once all that was saved is on the disk, or says why it is not. Any
// goroutine may call it.
func (l *Library) Flush() error { return l.world.Storage.Flush() }
