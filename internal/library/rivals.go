package library

import (
	"cmp"
	"fmt"
	"hash/crc32"

	"twenty48/core"
	"twenty48/internal/session"
)

// Rivals is what the profile keeps of races that need no server. No race is in the
// history or the records. Two of them merge to the same in any order.
type Rivals struct {
	// Name is the one that the player's challenges carry.
	Name ChosenName `json:"name,omitzero"`
	Last SavedRace  `json:"last,omitzero"`
	// Tries has the first try at each challenge, by [tilesKey].
	Tries map[string]Try `json:"tries,omitempty"`
	// Duels has the finished races against the AI, by their seeds.
	Duels map[uint64]Duel `json:"duels,omitempty"`
}

// ChosenName is a name, which may be empty, and the time at which it was chosen.
type ChosenName struct {
	Text      string `json:"text"`
	SavedNano int64  `json:"at,string"`
}

// Replay is a game as its text.
type Replay string

// ReplayOf returns a game's replay.
func ReplayOf(game *core.Game) Replay {
	text, _ := game.Record().MarshalText() // a game's own record is right
	return Replay(text)
}

// Game returns the game, or nil if the replay is empty or damaged.
func (r Replay) Game() *core.Game { return readGame(string(r)) }

// SavedRace is all that it takes to go on with a race.
type SavedRace struct {
	SavedNano int64  `json:"at,string"`
	Own       Replay `json:"own"`
	Rival     Replay `json:"rival,omitempty"` // empty while the player goes first

	Name     string `json:"name,omitempty"` // a friend's
	AI       bool   `json:"ai,omitempty"`
	Strength int    `json:"strength,omitempty"` // the AI's, from 0
	Pair     Pair   `json:"pair,omitempty"`     // if set, Own is the first player's game and Rival the second's

	Stopped bool `json:"stopped,omitempty"` // the player has ended their game early
	Decided bool `json:"decided,omitempty"`
	Showing bool `json:"showing,omitempty"` // it was on the screen
}

// Pair is how two players share a device.
type Pair string

// The ways to share a device.
const (
	Together Pair = "together"
	ByTurns  Pair = "turns"
)

// Try is the player's side of a challenge.
type Try struct {
	Game        uint64 `json:"game,string"`
	StartedUnix int64  `json:"started"`
	Moves       int    `json:"moves"` // see [progressOf]
	Millis      int64  `json:"millis,omitempty"`
	Over        bool   `json:"over,omitempty"`
	Replay      Replay `json:"replay"`
}

// Duel is how a race against the AI has ended for the player.
type Duel struct {
	Strength int    `json:"strength"`
	Result   string `json:"result"`
}

// Merge keeps the later name and race, and of two tries the one that was begun first.
func (r *Rivals) Merge(changes Rivals) {
	r.Name = greater(r.Name, changes.Name, func(a, b ChosenName) int {
		return cmp.Or(cmp.Compare(a.SavedNano, b.SavedNano), cmp.Compare(a.Text, b.Text))
	})
	r.Last = greater(r.Last, changes.Last, func(a, b SavedRace) int {
		return cmp.Or(cmp.Compare(a.SavedNano, b.SavedNano), cmp.Compare(a.Own, b.Own))
	})
	r.Tries = mergeMaps(r.Tries, changes.Tries, func(a, b Try) Try { return greater(a, b, compareChallengeTries) })
	r.Duels = mergeMaps(r.Duels, changes.Duels, func(a, b Duel) Duel {
		return greater(a, b, func(a, b Duel) int {
			return cmp.Or(cmp.Compare(a.Result, b.Result), cmp.Compare(a.Strength, b.Strength))
		})
	})
}

func greater[T any](a, b T, compare func(a, b T) int) T {
	if compare(a, b) < 0 {
		return b
	}
	return a
}

// compareChallengeTries is positive if a was begun before b, or is the same try further on.
func compareChallengeTries(a, b Try) int {
	return cmp.Or(cmp.Compare(b.StartedUnix, a.StartedUnix), cmp.Compare(b.Game, a.Game), compareBools(a.Over, b.Over),
		cmp.Compare(a.Moves, b.Moves), cmp.Compare(a.Millis, b.Millis), cmp.Compare(a.Replay, b.Replay))
}

// tilesKey is the same for all games with the same rules and tiles.
func tilesKey(game core.Record) string {
	rules, _ := game.Rules.MarshalText() // a game's rules are right
	return fmt.Sprintf("%x-%x", game.Seed, crc32.ChecksumIEEE(fmt.Appendf(rules, " %v %d", game.Start, game.StartScore)))
}

// Rivals returns what is kept of races, to read.
func (l *Library) Rivals() *Rivals { return &l.profile.Rivals }

// nanoAfter returns the time, or if the clock has stood still or gone back, the instant after last.
func (l *Library) nanoAfter(last int64) int64 { return max(l.world.Now().UnixNano(), last+1) }

// SetChallengeName sets the name that the player's challenges carry.
func (l *Library) SetChallengeName(name string) {
	l.changeProfile(Profile{Rivals: Rivals{Name: ChosenName{name, l.nanoAfter(l.Rivals().Name.SavedNano)}}})
}

// SaveRace saves a race as the last one. Own is the player's game in it, and result is
// how it has ended, once it is decided. A race counts from the player's first move,
// or from giving up, which shows the rival's game.
func (l *Library) SaveRace(race SavedRace, own *core.Game, result string) {
	if progressOf(own.Record()) == 0 && !race.Stopped {
		return
	}
	race.SavedNano = l.nanoAfter(l.Rivals().Last.SavedNano)
	changes := Rivals{Last: race}
	if !race.AI {
		changes.Tries = tryOf(own, race.Decided)
	} else if race.Decided {
		changes.Duels = map[uint64]Duel{own.Record().Seed: {race.Strength, result}}
	}
	l.changeProfile(Profile{Rivals: changes})
}

// SavePairRace saves a race of two on one device as the last one. It counts for nothing else.
func (l *Library) SavePairRace(race SavedRace) {
	race.SavedNano = l.nanoAfter(l.Rivals().Last.SavedNano)
	l.changeProfile(Profile{Rivals: Rivals{Last: race}})
}

// tryOf returns a game as a change to the tries. The merge drops it unless it is the first.
func tryOf(game *core.Game, over bool) map[string]Try {
	record := game.Record()
	return map[string]Try{tilesKey(record): {record.ID, record.StartedUnix, progressOf(record), record.PlayedMillis, over, ReplayOf(game)}}
}

// progressOf counts all that was done in a game, so that an undo too brings it further on.
func progressOf(game core.Record) int {
	done := len(game.Moves) + len(game.Uses)
	for _, use := range game.Uses {
		if use.Power == core.Undo {
			done++ // what it took back
		}
	}
	return done
}

// NoteChallengeSent keeps one of the player's own games as it was sent, so that the answer
// is compared with that, even if the game goes on or leaves the history.
func (l *Library) NoteChallengeSent(game *core.Game) {
	l.WithHistory(func(history History) {
		stored, found := history.find(game.Notes.ID)
		_, againstAI := l.Rivals().Duels[game.Record().Seed]
		if found && stored.Origin != core.Imported || againstAI {
			l.changeProfile(Profile{Rivals: Rivals{Tries: tryOf(game, true)}})
		}
	})
}

// FirstTry gives done the player's first game on the rules and tiles of another, or nil.
// A game that they played alone counts as over wherever it stands.
func (l *Library) FirstTry(tiles core.Record, done func(game *core.Game, over bool)) {
	fromRaces := func() {
		try := l.Rivals().Tries[tilesKey(tiles)]
		game := try.Replay.Game()
		done(game, game != nil && try.Over)
	}
	l.WithHistory(func(history History) {
		try, raced := l.Rivals().Tries[tilesKey(tiles)]
		alone := history.withSeed(tiles.Seed).Where(func(g session.Summary) bool {
			return g.Rules == tiles.Rules && g.Origin != core.Imported && (!raced || g.StartedUnix < try.StartedUnix)
		})
		if len(alone) == 0 {
			fromRaces()
			return
		}
		first := alone[0]
		for _, g := range alone {
			first = greater(first, g, func(a, b session.Summary) int {
				return cmp.Or(compareBools(a.Counts(), b.Counts()), cmp.Compare(b.StartedUnix, a.StartedUnix), compareLines(a, b))
			})
		}
		l.Load(first.ID, func(game *core.Game, err error) {
			if err != nil || tilesKey(game.Record()) != tilesKey(tiles) {
				fromRaces()
				return
			}
			game.Seek(game.Len())
			done(game, true)
		})
	})
}
