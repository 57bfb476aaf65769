// Package play is one player's side of the game: the current game, the history,
// the records and the settings. It knows nothing of screens or devices.
package play

import (
	"math"
	"time"

	"twenty48/core"
	"twenty48/internal/play/player"
)

// longestThought is the most time played that a single move can add, so that a
// game left open overnight does not count the night.
const longestThought = time.Minute

// World is what a session takes from outside.
type World struct {
	Storage Storage
	Now     func() time.Time
	Random  func() uint64 // unpredictable, since the token is made from it
}

// Session is a player at play. Only one goroutine at a time may use it.
type Session struct {
	world     World
	profile   Profile
	reel      *Reel // nil in an Archive
	observer  func(Change)
	lastMove  time.Time
	putAside  uint64
	leftDaily Summary // the daily game that the player last left
	// The game's length, and the best under its rules, when it became the current one.
	enteredAt  int
	bestBefore int64

	newInstall bool // there was no data before this session
	chosen     bool // the opening asked for a seed or rules
	theme      []byte
	themeKnown bool

	onlineChanges int
}

// Opening chooses a session's first game. The zero Opening resumes the game
// played last.
type Opening struct {
	Rules *core.Rules // resume the unfinished game under these rules, or start one
	Seed  *uint64     // start a new game with this seed
}

// Open starts a session. It fails only if the opening's rules are wrong.
func Open(world World, opening Opening) (*Session, error) {
	rules := usualRules()
	if opening.Rules != nil {
		rules = *opening.Rules
	}
	if err := rules.Check(); err != nil {
		return nil, err
	}
	s := newSession(world)
	s.chosen = opening != Opening{}
	if len(s.profile.Tokens) == 0 {
		s.changeProfile(Profile{Tokens: []player.Token{player.NewToken(world.Random)}})
		s.recoverProfile()
		s.newInstall = s.profile.Last == 0 && len(s.profile.Standings) == 0
	}
	switch {
	case opening.Seed != nil:
		return s, s.begin(core.Record{Rules: rules, Origin: core.GivenSeed, Seed: *opening.Seed})
	case opening.Rules != nil:
		return s, s.Choose(rules)
	}
	return s, s.resumeOrDeal(s.profile.Last, s.profile.lastRules())
}

func newSession(world World) *Session {
	return &Session{world: world, profile: world.Storage.Profile(), observer: func(Change) {}}
}

func usualRules() core.Rules { return core.Classic(core.Size{Rows: 4, Cols: 4}) }

// Observe tells observer of the current board, and then of every change to it.
func (s *Session) Observe(observer func(Change)) {
	s.observer = observer
	s.reel.Seek(s.Game().State().Moves)
}

// Game returns the current game, to read. Change it through the session.
func (s *Session) Game() *core.Game { return s.reel.Game() }

// Best returns the best score under the current rules.
func (s *Session) Best() int64 { return s.BestUnder(s.Game().Rules()) }

// NewBest reports whether the current game has raised the best score since it was
// started or resumed, and still holds it.
func (s *Session) NewBest() bool {
	record, score := s.Game().Record(), s.Game().State().Score
	return Counts(record.Origin, record.Notes) && score > s.bestBefore && score == s.Best()
}

// BestUnder returns the best score under some rules.
func (s *Session) BestUnder(rules core.Rules) int64 { return s.profile.Standings[rules].Best }

// Move plays a move. Like undo and redo, it acknowledges a win.
func (s *Session) Move(d core.Direction) core.Outcome {
	s.KeepGoing()
	s.spareDaily(d)
	outcome := s.reel.Move(d)
	if outcome.Moved {
		now, notes := s.world.Now(), &s.Game().Notes
		thought := max(0, min(now.Sub(s.lastMove), longestThought))
		notes.PlayedMillis += min(thought.Milliseconds(), math.MaxInt64-notes.PlayedMillis) // a file may bring any time
		s.lastMove = now
		s.save()
		if s.Game().Len() == 1 { // the history has grown by a game
			s.world.Storage.Prune()
		}
	}
	return outcome
}

// Undo takes a move back, and reports whether there was one.
func (s *Session) Undo() bool { return s.step(s.reel.Back) }

// Redo plays an undone move again, and reports whether there was one.
func (s *Session) Redo() bool { return s.step(s.reel.Forward) }

func (s *Session) step(take func() bool) bool {
	s.KeepGoing()
	if !take() {
		return false
	}
	s.save()
	return true
}

// JustWon reports whether the game is won and the player has yet to go on from
// there. That is so at most once a game.
func (s *Session) JustWon() bool { return !s.Game().Notes.KeptGoing && s.Game().Won() }

// KeepGoing acknowledges the win, if there is one.
func (s *Session) KeepGoing() {
	if s.JustWon() {
		s.Game().Notes.KeptGoing = true
		s.save()
	}
}

// News returns what storage has to tell the player.
func (s *Session) News() []News {
	news := s.world.Storage.News()
	for _, item := range news {
		if item.Kind != Forked {
			continue
		}
		if s.putAside == item.From {
			s.putAside = item.To
		}
		if notes := &s.Game().Notes; notes.ID == item.From {
			notes.ID = item.To
			s.save()
		}
	}
	return news
}

// StoredProfile reads storage for Refresh. Any goroutine may call it.
func (s *Session) StoredProfile() Profile { return s.world.Storage.Profile() }

// Refresh takes in what other instances have stored, such as best scores.
func (s *Session) Refresh(stored Profile) {
	stored.Merge(s.profile)
	s.profile = stored
	s.onlineChanges++
}

func (s *Session) save() {
	record := s.Game().Record()
	standing := Standing{Current: record.ID}
	if Counts(record.Origin, record.Notes) {
		standing.Best = s.Game().State().Score
	}
	s.world.Storage.SaveGame(record)
	s.changeProfile(Profile{Last: record.ID, Standings: map[core.Rules]Standing{record.Rules: standing}})
}

func (s *Session) changeProfile(changes Profile) {
	s.profile.Merge(changes)
	s.world.Storage.SaveProfile(changes)
}
