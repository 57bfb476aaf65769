// Package library is all that a player has stored: the games, the records, the settings
// and the own themes. [Current] saves the game that is being played.
//
// The owner of a library never waits for storage. It answers from memory, and what has to
// be read first takes a function that is called when the answer is there.
package library

import (
	"io/fs"
	"time"

	"twenty48/core"
	"twenty48/internal/problem"
	"twenty48/internal/session"
)

// World is what this package takes from outside.
type World struct {
	Storage Storage
	Now     func() time.Time
	Random  func() uint64 // unpredictable, since the token is made from it
}

// Background runs work beside the game, and then, as the library's owner, the function
// that work returns. It starts no work before it has finished with that which came earlier.
type Background func(work func() (done func()))

// Library is a player's data. Only one goroutine at a time, its owner, may use it.
type Library struct {
	world      World
	background Background

	profile       Profile
	themes        Themes
	themesVersion int
	history       history

	reads         int     // that are under way
	unread        changes // made since the first of those began
	onlineChanges int
}

// changes are what a read of storage that is under way may have missed.
type changes struct {
	profile Profile
	games   map[uint64]session.Summary // a removed game's has only its id
	themes  bool
}

// Open opens a player's data, and writes nothing. Until [Library.UseBackground] is called,
// every read is done at once, which suits a start and a command line.
func Open(world World) *Library {
	return &Library{world: world, profile: world.Storage.Profile(), background: func(work func() func()) { work()() }}
}

// UseBackground has all later reads done by background.
func (l *Library) UseBackground(background Background) { l.background = background }

// read runs work, which may wait for storage but must leave the library alone, and then
// the function that it returns.
func (l *Library) read(work func(Storage) (done func())) {
	l.reads++
	l.background(func() func() {
		done := work(l.world.Storage)
		return func() {
			done()
			if l.reads--; l.reads == 0 {
				l.unread = changes{}
			}
		}
	})
}

// Refresh takes in what other instances and imports have stored.
func (l *Library) Refresh() {
	l.readProfile(func() {})
	l.readRest()
}

// readRest reads anew all but the profile.
func (l *Library) readRest() {
	l.readThemes()
	if l.history.wanted {
		l.readHistory()
	}
}

func (l *Library) readProfile(done func()) {
	l.read(func(storage Storage) func() {
		stored := storage.Profile()
		return func() {
			l.profile.Merge(stored)
			l.profile.Merge(l.unread.profile)
			l.onlineChanges++
			done()
		}
	})
}

func (l *Library) changeProfile(changes Profile) {
	l.profile.Merge(changes)
	if l.reads > 0 {
		l.unread.profile.Merge(changes)
	}
	l.world.Storage.SaveProfile(changes)
}

// Load gives done a copy of a stored game.
func (l *Library) Load(id uint64, done func(*core.Game, error)) {
	l.read(func(storage Storage) func() {
		game, _, err := loadGame(storage, id)
		return func() { done(game, err) }
	})
}

func loadGame(storage Storage, id uint64) (*core.Game, Revision, error) {
	if id == 0 {
		return nil, Revision{}, fs.ErrNotExist
	}
	game, revision, err := storage.Game(id)
	if err != nil {
		return nil, Revision{}, problem.New("the game cannot be opened: {0}", err)
	}
	return game, revision, nil
}

// save stores a game, and returns its summary.
func (l *Library) save(game *core.Game, base Revision, inUse bool) session.Summary {
	return l.saveRecord(Save{game.Record(), base, inUse}, session.Summarize(game))
}

func (l *Library) saveRecord(save Save, summary session.Summary) session.Summary {
	summary.Bot = l.profile.isBotGame(summary.ID, summary.Seed)
	l.world.Storage.SaveGame(save)
	l.list(summary)
	return summary
}

// drop removes a game, unless another instance has changed it since base.
func (l *Library) drop(id uint64, base Revision) {
	l.world.Storage.RemoveGame(id, base)
	l.unlist(id)
}

func (l *Library) summarize(game *core.Game) session.Summary {
	summary := session.Summarize(game)
	summary.Bot = l.profile.isBotGame(summary.ID, summary.Seed)
	return summary
}

func (l *Library) newID() uint64 { return max(1, l.world.Random()) } // 0 means no game

func (l *Library) nowUnix() int64 { return max(0, l.world.Now().Unix()) }
