package root

import (
	"time"

	"twenty48/internal/edition"
	"twenty48/internal/leaderboard/online"
	"twenty48/internal/library"
	"twenty48/internal/screens"
	"twenty48/internal/screens/coach"
	"twenty48/internal/screens/compete"
	"twenty48/internal/screens/editor"
	"twenty48/internal/screens/game"
	"twenty48/internal/screens/learn"
	"twenty48/internal/screens/looks"
	"twenty48/internal/screens/notice"
	"twenty48/internal/screens/race"
	"twenty48/internal/screens/transfer"
	"twenty48/internal/screens/words"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// Config is all that the screens depend on.
type Config struct {
	Current   *library.Current
	Host      Host
	Font      Font
	System    ui.System
	Edition   edition.Edition
	Link      *online.Client
	Thinker   coach.Thinker
	ThinkTime time.Duration // the most that the AI takes for a move
	Now       func() time.Time
}

// New makes the screens that last, and opens the first. It waits for the player's
// language to load.
func New(c Config) *Screens {
	env, lib := newEnv(c), c.Current.Library()
	s := &Screens{env: env, config: c, display: ui.NewViewport(390, 700, 1, ui.Insets{})}
	s.frame = widget.Frame{Layout: ui.Layout{Measurer: c.Font}, Back: env.Stack.Close}

	s.ai = coach.NewAI(env, c.Thinker, c.ThinkTime)
	s.learn = learn.New(env, lib, s.ai, c.Host)
	share := transfer.NewShare(env, lib, c.Host, c.Font)
	s.replays = coach.NewReplays(env, c.Current, s.ai, share, s.learn)
	s.membership = compete.NewMembership(env, c.Link, c.Host)
	s.races = race.New(env, c.Current, s.replays, race.Server{Client: c.Link, Host: c.Host, Explain: s.membership.Explain})
	s.importer = transfer.NewImporter(env, c.Current, c.Host, s.replays.WatchRival, s.races.Invite)
	s.lists = compete.NewLists(env, c.Current, s.replays, s.membership, c.Host)
	s.game = game.New(env, c.Current, s.replays, &menu{all: s})
	s.editor = editor.New(env, c.Current, c.Host, share, s.replays.Analyse)

	env.Stack.Open(s.game)
	s.races.Resume()
	c.Current.Observe(s.observe)
	return s
}

func newEnv(c Config) screens.Env {
	device := ui.Keyboard
	if c.System.TouchFirst {
		device = ui.Touch
	}
	w := &words.Words{HasGlyph: c.Font.Has, Edition: c.Edition}
	notices := notice.New(w, c.Now)
	return screens.Env{
		Stack: screens.NewStack(c.Now, device), Words: w, Notices: notices, Devices: c.Host, Now: c.Now,
		Looks: looks.New(c.Current.Library(), c.System, w, notices, c.Host, c.Font),
	}
}

// observe sends a finished game to the leaderboard, and warns a player who has something
// to lose that the browser may delete it.
func (s *Screens) observe(change session.Change) {
	const movesWorthKeeping = 100
	game := s.config.Current.Game()
	if change.Ends {
		s.config.Link.Finished(game.Record())
	}
	if (change.Ends || game.State().Moves >= movesWorthKeeping) && s.config.Host.TakeExpiryWarning() {
		s.env.Notices.WarnOfExpiry()
	}
}
