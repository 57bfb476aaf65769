package play

import (
	"twenty48/core"
	"twenty48/internal/play/player"
)

// Opening chooses a session's first game. The zero Opening resumes the game
// played last.
type Opening struct {
	Rules *core.Rules // resume the unfinished game under these rules, or start one
	Seed  *uint64     // start a new game with this seed
}

// Open starts a session, and makes the install's token if it has none. It fails
// only if the opening's rules are wrong.
func Open(world World, opening Opening) (*Session, error) {
	rules := usualRules()
	if opening.Rules != nil {
		rules = *opening.Rules
	}
	if err := rules.Check(); err != nil {
		return nil, err
	}
	library := OpenLibrary(world)
	s := &Session{library: library, chosen: opening != Opening{}}
	if len(library.Tokens()) == 0 {
		library.changeProfile(Profile{Tokens: []player.Token{player.NewToken(world.Random)}})
		library.recoverProfile(world.Storage.AllSummaries())
		s.newInstall = library.profile.Last == 0 && len(library.profile.Standings) == 0
	}
	switch {
	case opening.Seed != nil:
		return s, s.begin(core.Record{Rules: rules, Origin: core.GivenSeed, Seed: *opening.Seed})
	case opening.Rules != nil:
		return s, s.Choose(rules)
	}
	return s, s.resumeOrDeal(library.profile.Last, library.profile.lastRules())
}

func usualRules() core.Rules { return core.Classic(core.Size{Rows: 4, Cols: 4}) }

// NewGame starts a game under the current rules and puts the old one aside.
func (s *Session) NewGame() {
	if err := s.deal(s.Game().Rules()); err != nil {
		panic(err) // the rules of a game in play have been checked
	}
}

// Choose goes to the unfinished game under some rules, or starts one.
func (s *Session) Choose(rules core.Rules) error {
	return s.resumeOrDeal(s.library.profile.Standings[rules].Current, rules)
}

// Resume makes a stored game, finished or not, the current one.
func (s *Session) Resume(id uint64) error {
	game, err := s.library.Stored(id)
	if err != nil {
		return err
	}
	s.enter(game)
	return nil
}

// PutAside returns the unfinished game that the player last left, if they have
// not moved in another since.
func (s *Session) PutAside() (id uint64, ok bool) {
	return s.putAside, s.putAside != 0 && s.Game().Len() == s.enteredAt
}

// resumeOrDeal goes on with a game if it is unfinished. Otherwise it starts one
// under that game's rules. If the game cannot be opened, it chooses fallback.
func (s *Session) resumeOrDeal(id uint64, fallback core.Rules) error {
	game, err := s.library.Stored(id)
	switch {
	case err != nil && id != s.library.profile.Standings[fallback].Current:
		return s.Choose(fallback)
	case err != nil: // storage tells the player of a damaged game
		return s.deal(fallback)
	case Over(game):
		s.library.raiseBest(Summarize(game)) // a kill may have come between its last move and the profile
		return s.deal(game.Rules())
	}
	s.enter(game)
	return nil
}

// deal starts an ordinary game.
func (s *Session) deal(rules core.Rules) error {
	nonce := s.library.world.Random()
	return s.begin(core.Record{Rules: rules, Nonce: nonce, Seed: s.library.Tokens()[0].ID().Seed(nonce)})
}

// begin gives a record its date, and an id if it has none, and plays it.
func (s *Session) begin(record core.Record) error {
	if record.ID == 0 {
		record.ID = s.library.newID()
	}
	record.StartedUnix = max(0, s.library.world.Now().Unix())
	game, err := core.NewGame(record)
	if err != nil {
		return err
	}
	s.enter(game)
	return nil
}

func (l *Library) newID() uint64 { return max(1, l.world.Random()) } // 0 means no game

// enter makes a game the current one.
func (s *Session) enter(game *core.Game) {
	switch left := s.library.currentSummary; {
	case left.ID == game.Notes.ID || left.untouched():
	case left.Over && s.Over():
		s.putAside = 0
	default:
		s.putAside = left.ID
	}
	if s.putAside == game.Notes.ID {
		s.putAside = 0
	}
	s.bestBefore = s.library.BestUnder(game.Rules())
	s.library.makeCurrent(game)
	s.show(game)
}

// show puts the library's current game on the board.
func (s *Session) show(game *core.Game) {
	s.reel, s.mode = NewReel(game), ModeOf(game.Record())
	s.lastMove, s.enteredAt = s.library.world.Now(), game.Len()
	s.notify(s.reel.Seek(game.State().Moves))
}

// followLibrary catches up with what the library has done to the current game:
// marked it, given it more moves, or put another in its place.
func (s *Session) followLibrary() {
	stored := s.library.current
	if stored.ID == s.Game().Notes.ID && len(stored.Moves) == s.Game().Len() {
		s.Game().Notes = stored.Notes
		return
	}
	if game, err := core.NewGame(stored); err == nil { // the library has played it through
		s.bestBefore = s.library.BestUnder(game.Rules())
		s.show(game)
	}
}
