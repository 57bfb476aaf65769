package play

import (
	"iter"

	"twenty48/core"
)

// Storage keeps a player's data. Saving never blocks and never fails: what goes
// wrong later comes back as [News]. What was saved can be read back at once.
type Storage interface {
	Profile() Profile
	// SaveProfile merges changes into the stored profile, as [Profile.Merge] does.
	SaveProfile(changes Profile)

	// Game opens a stored game. The error wraps [fs.ErrNotExist] if there is none.
	Game(id uint64) (*core.Game, error)
	SaveGame(record core.Record)
	// RemoveGame spares a game that another instance has changed since.
	RemoveGame(id uint64)
	// Summaries lists the stored games, in no order, and never takes long. If that
	// leaves games out, the news says so with Indexing, and later with Indexed.
	Summaries() []Summary
	// AllSummaries leaves none out, which may take many seconds.
	AllSummaries() []Summary
	// Prune removes the history's [Surplus], in its own time.
	Prune()

	// Theme returns the theme file in a slot, or nil.
	Theme(slot ThemeSlot) []byte
	// SaveTheme keeps file, which must not change afterwards; nil removes it.
	SaveTheme(slot ThemeSlot, file []byte)

	// News returns what has happened since the last call.
	News() []News

	// The rest is for backups. Each waits for the disk, and none holds many games
	// in memory at once.

	// GameIDs lists every stored game. It also fails if the profile is out of
	// reach, since a backup must not pass for whole without it.
	GameIDs() ([]uint64, error)
	// Records reads games in the order given. It leaves out those that are gone,
	// damaged beyond repair or from a later release.
	Records(ids ...uint64) iter.Seq2[core.Record, error]
	// AddGames writes games, and returns how many of them are on the disk.
	AddGames(games iter.Seq2[AddedGame, error]) (stored int, err error)
	// Flush returns once all that was saved is on the disk, or says why it is not.
	Flush() error
}

// AddedGame is a game for [Storage.AddGames].
type AddedGame struct {
	Record  core.Record
	Summary Summary
	// Replaces is the stored game with the same id, or nil if there is none. If
	// storage finds another there, it fails with [ErrChanged] and overwrites nothing.
	Replaces *core.Record
}

// NewsKind tells the kinds of [News] apart.
type NewsKind int

// The kinds of news.
const (
	CannotSave  NewsKind = iota // Cause says why; saving is tried again
	SavingAgain                 // after CannotSave
	Restored                    // a save was set aside, and its spare copy is in use
	Recovered                   // a save was missing, and its spare copy is in use
	Unreadable                  // a save could not be read, nor a spare copy
	Forked                      // another instance changed game From, so ours goes on as To
	Indexing                    // a list of the games was not whole, and they are being read
	Indexed                     // after Indexing: lists are whole again
)

// News is something that storage did or could not do.
type News struct {
	Kind     NewsKind
	Cause    error
	From, To uint64
}

// String puts the news in English, for a terminal.
func (n News) String() string {
	switch n.Kind {
	case CannotSave:
		return "cannot save: " + n.Cause.Error()
	case SavingAgain:
		return "saving works again"
	case Restored, Recovered:
		return n.Cause.Error() + "; the last good copy is in use"
	case Unreadable:
		return n.Cause.Error()
	case Indexing:
		return "the saved games are being read; until then some may not be counted"
	case Indexed:
		return "all the saved games are read"
	default:
		return "another instance is playing this game too; both are kept"
	}
}
