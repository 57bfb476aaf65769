package play

import (
	"cmp"
	"iter"
	"slices"

	"twenty48/core"
	"twenty48/internal/problem"
)

// Backup is all of a player's data. Its games may not fit in memory together, so
// they stay where they are, in storage or in a file.
type Backup struct {
	Profile Profile
	Themes  Themes

	GameCount int
	// Games reads the games one by one, anew each time it is ranged over.
	Games iter.Seq2[core.Record, error]
}

// Progress is told, after each game, how far some work on a backup has come.
type Progress func(done, total int)

// Export returns all of the player's data, with the oldest game first. It may take
// seconds. It only reads storage, so any goroutine may call it.
func (l *Library) Export(progress Progress) (Backup, error) {
	storage := l.world.Storage
	profile := storage.Profile()
	profile.Online = Online{}
	ids, err := storage.GameIDs()
	if err != nil {
		return Backup{}, unreadable(err)
	}
	var games []core.Notes
	current := profile.currentGames()
	for record, err := range storage.Records(ids...) {
		if err != nil {
			return Backup{}, unreadable(err)
		}
		if !untouched(record) || current[record.ID] {
			games = append(games, record.Notes)
			progress(len(games), len(ids))
		}
	}
	slices.SortFunc(games, func(a, b core.Notes) int {
		return cmp.Or(cmp.Compare(a.StartedUnix, b.StartedUnix), cmp.Compare(a.ID, b.ID))
	})
	oldestFirst := make([]uint64, len(games))
	for i, game := range games {
		oldestFirst[i] = game.ID
	}
	return Backup{Profile: profile, Themes: storedThemes(storage), GameCount: len(games), Games: storage.Records(oldestFirst...)}, nil
}

func unreadable(cause error) error { return problem.New("the saved games cannot be read: {0}", cause) }
