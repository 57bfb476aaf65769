package library

import (
	"cmp"
	"strconv"

	"twenty48/core"
	"twenty48/internal/player"
	"twenty48/internal/problem"
	"twenty48/internal/session"
)

// Opening chooses the first game. The zero Opening resumes the game played last.
type Opening struct {
	Rules *core.Rules // resume the unfinished game under these rules, or start one
	Seed  *uint64     // start a new game with this seed
	// An edition's defaults. Its rules take the place of the usual ones, and both make the
	// first game of a player who has yet to play.
	DefaultRules *core.Rules
	DefaultSeed  *uint64
}

// Start opens a player's data and their first game, and makes the install's token if it
// has none. It waits for storage, and fails only if the opening's rules are wrong.
func Start(world World, opening Opening) (*Current, error) {
	usual := session.UsualRules()
	rules := *cmp.Or(opening.Rules, opening.DefaultRules, &usual)
	if err := rules.Check(); err != nil {
		return nil, err
	}
	l := Open(world)
	l.readThemes()
	c := l.newCurrent()
	c.chosen = opening.Rules != nil || opening.Seed != nil
	if len(l.Tokens()) == 0 {
		l.changeProfile(Profile{Tokens: []player.Token{player.NewToken(world.Random)}})
		l.WithHistory(l.recoverProfile)
		l.history = history{} // or it would grow with every game of a bot that never asks for it
		c.newInstall = l.profile.Last == 0 && len(l.profile.Standings) == 0
	}
	c.resumeLast()
	if l.IsNewcomer() && c.saved.Untouched() {
		opening.Rules, opening.Seed = cmp.Or(opening.Rules, opening.DefaultRules), cmp.Or(opening.Seed, opening.DefaultSeed)
	}
	switch {
	case opening.Seed != nil:
		c.begin(core.Record{Rules: rules, Origin: core.GivenSeed, Seed: *opening.Seed})
	case opening.Rules != nil:
		c.Choose(rules, func() {})
	case c.saved.ID == 0 || c.Over():
		c.BackToOwnGame(func() {})
	}
	return c, nil
}

// newCurrent returns a session on a game without an id, which stands in until the first is known.
func (l *Library) newCurrent() *Current {
	none := session.Replay(core.Record{Rules: session.UsualRules()})
	c := &Current{Session: session.New(none, session.Clock{Now: l.world.Now, Always: l.TimesEveryGame}), library: l}
	c.Observe(c.observe)
	return c
}

func (c *Current) resumeLast() {
	c.open(c.library.profile.Last, func(game *core.Game, found stored, err error) {
		if err == nil { // storage tells the player of a damaged game
			c.show(game, found)
		}
	})
}

// NewGame starts a game under the current rules and puts the old one aside.
func (c *Current) NewGame() { c.deal(c.Game().Rules()) }

// NewGameWithSeed is NewGame with a seed that the player has chosen.
func (c *Current) NewGameWithSeed(seed uint64) {
	c.begin(core.Record{Rules: c.Game().Rules(), Origin: core.GivenSeed, Seed: seed})
}

// NewGameForAI starts a practice game for the AI to play, under the current rules.
func (c *Current) NewGameForAI() {
	c.begin(core.Record{Rules: c.Game().Rules(), Origin: core.Practice, Seed: c.library.NewSeed(), Notes: core.Notes{Autoplayed: true}})
}

// NewSeed returns a seed that nobody can foresee.
func (l *Library) NewSeed() uint64 { return l.world.Random() }

// ParseSeed reads a seed. It takes a negative one too, as the same 64 bits.
func ParseSeed(text string) (uint64, error) {
	if seed, err := strconv.ParseInt(text, 10, 64); err == nil {
		return uint64(seed), nil
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, problem.New("a seed is a whole number of at most 64 bits")
	}
	return seed, nil
}

// deal starts an ordinary game.
func (c *Current) deal(rules core.Rules) {
	nonce := c.library.world.Random()
	c.begin(core.Record{Rules: rules, Nonce: nonce, Seed: c.library.Tokens()[0].ID().Seed(nonce)})
}

// begin starts a game whose rules have been checked.
func (c *Current) begin(record core.Record) { c.Load(session.Replay(record)) }
