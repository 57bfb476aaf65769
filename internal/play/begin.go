package play

import (
	"fmt"

	"twenty48/core"
)

// NewGame starts a game under the current rules and puts the old one aside.
func (s *Session) NewGame() {
	if err := s.deal(s.Game().Rules()); err != nil {
		panic(err) // the rules of a game in play have been checked
	}
}

// Choose goes to the unfinished game under some rules, or starts one.
func (s *Session) Choose(rules core.Rules) error {
	return s.resumeOrDeal(s.profile.Standings[rules].Current, rules)
}

// SetUp starts a game from a board. It counts for no record.
func (s *Session) SetUp(board core.Board) error {
	rules := s.Game().Rules()
	if rules.Size != board.Size() {
		rules = core.Classic(board.Size())
	}
	return s.begin(core.Record{Rules: rules, Origin: core.Position, Seed: s.world.Random(), Start: board})
}

// Resume makes a stored game, finished or not, the current one.
func (s *Session) Resume(id uint64) error {
	game, err := s.Stored(id)
	if err != nil {
		return err
	}
	s.enter(game)
	return nil
}

// Stored returns a copy of a game in the history, which may be the current one.
func (s *Session) Stored(id uint64) (*core.Game, error) {
	if s.playing(id) {
		return core.NewGame(s.Game().Record())
	}
	game, err := s.world.Storage.Game(id)
	if err != nil {
		return nil, fmt.Errorf("the game cannot be opened: %w", err)
	}
	return game, nil
}

func (s *Session) playing(id uint64) bool { return s.reel != nil && s.Game().Notes.ID == id }

// PutAside returns the unfinished game that the player last left, if they have
// not moved in another since.
func (s *Session) PutAside() (id uint64, ok bool) {
	return s.putAside, s.putAside != 0 && s.Game().Len() == s.enteredAt
}

// resumeOrDeal goes on with a game if it is unfinished. Otherwise it starts one
// under that game's rules. If the game cannot be opened, it chooses fallback.
func (s *Session) resumeOrDeal(id uint64, fallback core.Rules) error {
	game, err := s.Stored(id)
	switch {
	case err != nil && id != s.profile.Standings[fallback].Current:
		return s.Choose(fallback)
	case err != nil: // storage tells the player of a damaged game
		return s.deal(fallback)
	case game.Over():
		s.credit(Summarize(game)) // a kill may have come between its last move and the profile
		return s.deal(game.Rules())
	}
	s.enter(game)
	return nil
}

func (s *Session) deal(rules core.Rules) error {
	nonce := s.world.Random()
	return s.begin(core.Record{Rules: rules, Nonce: nonce, Seed: s.profile.Tokens[0].ID().Seed(nonce)})
}

// begin gives a record its date, and an id if it has none, and plays it.
func (s *Session) begin(record core.Record) error {
	if record.ID == 0 {
		record.ID = max(1, s.world.Random()) // 0 means no game
	}
	record.StartedUnix = max(0, s.world.Now().Unix())
	game, err := core.NewGame(record)
	if err != nil {
		return err
	}
	s.enter(game)
	return nil
}

func (s *Session) enter(game *core.Game) {
	if s.reel != nil && s.Game().Notes.ID != game.Notes.ID {
		s.leave()
	}
	if before := s.profile.Standings[game.Rules()].Current; before != 0 && before != game.Notes.ID && !s.playing(before) {
		s.discard(before) // the program may have ended on it, so that it was never left
	}
	if s.putAside == game.Notes.ID {
		s.putAside = 0
	}
	// A game that arrives won has had its celebration.
	game.Notes.KeptGoing = game.Notes.KeptGoing || game.Won()
	s.lastMove, s.enteredAt, s.bestBefore = s.world.Now(), game.Len(), s.BestUnder(game.Rules())
	s.reel = NewReel(game, func(change Change) { s.observer(change) })
	s.save()
	s.reel.Seek(game.State().Moves)
}

func (s *Session) leave() {
	if s.Game().Record().Origin == core.Daily {
		s.leftDaily = Summarize(s.Game())
	}
	switch old := s.Game(); {
	case untouched(old.Record()):
		s.world.Storage.RemoveGame(old.Notes.ID)
	case old.Over():
		s.putAside = 0
	default:
		s.putAside = old.Notes.ID
	}
}

// discard removes a stored game if it is still untouched.
func (s *Session) discard(id uint64) {
	if game, err := s.Stored(id); err == nil && untouched(game.Record()) {
		s.world.Storage.RemoveGame(id)
	}
}

// untouched reports whether a game was neither played nor brought in, and so is
// not worth keeping.
func untouched(game core.Record) bool { return len(game.Moves) == 0 && game.Origin != core.Imported }
