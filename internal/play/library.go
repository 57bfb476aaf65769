package play

import (
	"io/fs"
	"slices"
	"time"

	"twenty48/core"
	"twenty48/internal/problem"
)

// World is what this package takes from outside.
type World struct {
	Storage Storage
	Now     func() time.Time
	Random  func() uint64 // unpredictable, since the token is made from it
}

// Library is all that a player has stored: the games, the best scores, the
// settings and the own themes. It plays no game; a [Session] does that. Only one
// goroutine at a time may use a library and its session.
type Library struct {
	world   World
	profile Profile

	// current is the game that was last saved as the current one. It is read from
	// here and not from storage, where another instance may have changed it.
	current        core.Record
	currentSummary Summary

	onlineChanges int
}

// OpenLibrary opens a player's data. It writes nothing.
func OpenLibrary(world World) *Library {
	return &Library{world: world, profile: world.Storage.Profile()}
}

// Stored returns a copy of a stored game, which may be the current one.
func (l *Library) Stored(id uint64) (*core.Game, error) {
	switch {
	case id == 0:
		return nil, fs.ErrNotExist
	case l.isCurrent(id):
		return core.NewGame(l.current)
	}
	game, err := l.world.Storage.Game(id)
	if err != nil {
		return nil, problem.New("the game cannot be opened: {0}", err)
	}
	return game, nil
}

// BestUnder returns the best score under some rules.
func (l *Library) BestUnder(rules core.Rules) int64 { return l.profile.Standings[rules].Best }

// StoredProfile reads storage for Refresh. Any goroutine may call it.
func (l *Library) StoredProfile() Profile { return l.world.Storage.Profile() }

// Refresh takes in what other instances have stored, such as best scores.
func (l *Library) Refresh(stored Profile) {
	stored.Merge(l.profile)
	l.profile = stored
	l.onlineChanges++
}

func (l *Library) isCurrent(id uint64) bool { return id != 0 && id == l.current.ID }

// summaries lists every game, the newest first.
func (l *Library) summaries() History { return l.withCurrent(l.world.Storage.Summaries()) }

// withCurrent sorts storage's list of games, and puts the current game in it as it is here.
func (l *Library) withCurrent(stored []Summary) History {
	games := slices.DeleteFunc(History(stored), func(g Summary) bool { return l.isCurrent(g.ID) })
	if l.current.ID != 0 {
		games = append(games, l.currentSummary)
	}
	games.sort()
	return games
}

// save stores a game. It does not make it the current one.
func (l *Library) save(game *core.Game) {
	if l.isCurrent(game.Notes.ID) {
		l.current, l.currentSummary = game.Record(), Summarize(game)
	}
	l.world.Storage.SaveGame(game.Record())
}

// saveCurrent stores the game that is being played, and raises the best score to its.
func (l *Library) saveCurrent(game *core.Game) {
	l.current.ID = game.Notes.ID
	l.save(game)
	changes := l.currentSummary.asCurrent()
	if l.currentSummary.Counts() {
		changes.Merge(Profile{Standings: map[core.Rules]Standing{game.Rules(): {Best: l.currentSummary.Score}}})
	}
	l.changeProfile(changes)
}

// asCurrent returns the changes to a profile that make a game the one played last. Only
// a game of the player's own also becomes the one in progress under its rules.
func (g Summary) asCurrent() Profile {
	if !g.Mode().Own {
		return Profile{Last: g.ID}
	}
	return Profile{Last: g.ID, Standings: map[core.Rules]Standing{g.Rules: {Current: g.ID}}}
}

// makeCurrent is saveCurrent for a game that takes over from another. It removes
// the games that were current and that nobody played.
func (l *Library) makeCurrent(game *core.Game) {
	l.notePrevious(game.Notes.ID)
	for _, id := range slices.Compact([]uint64{l.current.ID, l.profile.Standings[game.Rules()].Current}) {
		if id != 0 && id != game.Notes.ID {
			l.removeIfUntouched(id)
		}
	}
	// The win of a game that arrives won has been announced before.
	game.Notes.KeptGoing = game.Notes.KeptGoing || game.Won()
	l.saveCurrent(game)
}

func (l *Library) removeIfUntouched(id uint64) {
	record := l.current
	if !l.isCurrent(id) {
		game, err := l.Stored(id)
		if err != nil {
			return
		}
		record = game.Record()
	}
	if untouched(record) {
		l.world.Storage.RemoveGame(id)
	}
}

// untouched reports whether nobody has played a game, and it is not worth keeping.
func untouched(game core.Record) bool { return len(game.Moves) == 0 && !ModeOf(game).KeptUnplayed }

func (l *Library) changeProfile(changes Profile) {
	l.profile.Merge(changes)
	l.world.Storage.SaveProfile(changes)
}

// raiseBest raises the best score to a game's, and the best time to a race's, if the game counts.
func (l *Library) raiseBest(g Summary) {
	if g.Counts() && (g.Peak() > l.BestUnder(g.Rules) || g.WonRace()) {
		l.changeProfile(Profile{Standings: map[core.Rules]Standing{g.Rules: g.standing()}})
	}
}

// recoverProfile rebuilds from the games what a lost or outdated profile knew of
// them: the best scores and the current games.
func (l *Library) recoverProfile(stored []Summary) {
	var recovered Profile
	for _, g := range slices.Backward(l.withCurrent(stored)) {
		l.raiseBest(g)
		recovered.Merge(g.asCurrent())
	}
	recovered.Merge(l.profile) // what the profile does know goes first
	l.changeProfile(recovered)
}
