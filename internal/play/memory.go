package play

import (
	"io/fs"
	"iter"
	"maps"

	"twenty48/core"
	"twenty48/internal/problem"
)

// NoStorage returns a [Storage] that keeps nothing beyond the program's end. So
// that a program can play any number of games, pruning leaves it only the
// current games and the daily ones.
func NoStorage() Storage { return &memory{games: map[uint64]core.Record{}} }

type memory struct {
	profile Profile
	themes  Themes
	games   map[uint64]core.Record
}

// Profile is empty, since the library has all that was saved. That makes it safe on any goroutine.
func (m *memory) Profile() Profile            { return Profile{} }
func (m *memory) SaveProfile(changes Profile) { m.profile.Merge(changes) }

func (m *memory) Game(id uint64) (*core.Game, error) {
	record, found := m.games[id]
	if !found {
		return nil, fs.ErrNotExist
	}
	return core.NewGame(record)
}

func (m *memory) SaveGame(record core.Record) { m.games[record.ID] = record }
func (m *memory) RemoveGame(id uint64)        { delete(m.games, id) }

func (m *memory) Summaries() (summaries []Summary) {
	for id := range m.games {
		if game, err := m.Game(id); err == nil {
			summaries = append(summaries, Summarize(game))
		}
	}
	return summaries
}

func (m *memory) AllSummaries() []Summary { return m.Summaries() }

func (m *memory) Prune() {
	current := m.profile.currentGames()
	maps.DeleteFunc(m.games, func(id uint64, game core.Record) bool { return !current[id] && !ModeOf(game).OneTry })
}

func (m *memory) Theme(slot ThemeSlot) []byte           { return m.themes[slot] }
func (m *memory) SaveTheme(slot ThemeSlot, file []byte) { m.themes[slot] = file }
func (*memory) News() []News                            { return nil }

// Memory is no place for a backup to come from or go to.
var errNoStorage = problem.New("nothing is being saved")

func (*memory) GameIDs() ([]uint64, error)                        { return nil, errNoStorage }
func (*memory) AddGames(iter.Seq2[AddedGame, error]) (int, error) { return 0, errNoStorage }
func (*memory) Flush() error                                      { return errNoStorage }

func (*memory) Records(...uint64) iter.Seq2[core.Record, error] {
	return func(yield func(core.Record, error) bool) { yield(core.Record{}, errNoStorage) }
}
