package root

import (
	"time"

	"twenty48/core"
	"twenty48/internal/leaderboard/online"
	"twenty48/internal/play"
	"twenty48/internal/screens"
	"twenty48/internal/screens/boardview"
	"twenty48/internal/screens/coach"
	"twenty48/internal/screens/compete"
	"twenty48/internal/screens/dialog"
	"twenty48/internal/screens/editor"
	"twenty48/internal/screens/game"
	"twenty48/internal/screens/looks"
	"twenty48/internal/screens/notice"
	"twenty48/internal/screens/records"
	"twenty48/internal/screens/settings"
	"twenty48/internal/screens/thememaker"
	"twenty48/internal/screens/transfer"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// Config is all that the screens depend on.
type Config struct {
	Session   *play.Session
	Host      Host
	Font      Font
	System    ui.System
	Link      *online.Client
	Thinker   coach.Thinker
	ThinkTime time.Duration // the most that the AI takes for a move
	Now       func() time.Time
	// SystemField is as in [dialog.Prompt]. It is nil where the system has no text field.
	SystemField func(title, value string, take func(text string) (refusal string))
}

// New makes the screens, gives each what it uses, and opens the first. It waits for
// the player's language to load.
func New(c Config) *Screens {
	s := &Screens{config: c, display: ui.NewViewport(390, 700, 1, ui.Insets{}), stale: true}
	s.wireShared()
	s.wireScreens()
	s.stack.Open(s.game)

	c.Session.Observe(s.game.Observe)
	c.Session.Observe(game.Feedback{Senses: c.Host, Looks: s.looks, Device: s.stack.Device}.Observe)
	c.Session.Observe(notice.ExpiryWarning{Notices: s.notices, Session: c.Session, Take: c.Host.TakeExpiryWarning}.Observe)
	c.Session.Observe(func(change play.Change) {
		if change.Ends {
			c.Link.Finished(c.Session.Game().Record())
		}
		s.Invalidate()
	})
	return s
}

// wireShared makes what many screens use.
func (s *Screens) wireShared() {
	c, device := s.config, ui.Keyboard
	if c.System.TouchFirst {
		device = ui.Touch
	}
	s.stack = screens.NewStack(c.Now, device)
	s.frame = widget.Frame{Layout: ui.Layout{Measurer: c.Font}, Back: s.stack.Close}
	s.words = &words.Words{HasGlyph: c.Font.Has}
	s.notices = &notice.Notices{Words: s.words, Speech: &s.speech, Now: c.Now}
	s.looks = &looks.Looks{
		Library: c.Session.Library(), Loader: c.Host, Fonts: c.Font, System: c.System,
		Words: s.words, Notices: s.notices, DecodePicture: c.Host.DecodePicture,
	}
	s.words.Language = s.looks.AwaitLanguage()
	s.ai = &coach.AI{Thinker: c.Thinker, ThinkTime: c.ThinkTime, Words: s.words, Notices: s.notices}
}

// wireScreens makes each screen before those that lead to it.
func (s *Screens) wireScreens() {
	stack, w, notices, looks := s.stack, s.words, s.notices, s.looks
	session, library, host, client, now := s.config.Session, s.config.Session.Library(), s.config.Host, s.config.Link, s.config.Now

	ask := dialog.Card{Stack: stack, Words: w, Now: now}.Ask
	prompt := dialog.Prompt{Stack: stack, Words: w, Notices: notices, Paste: host.Paste, SystemField: s.config.SystemField}
	board := boardview.View{Words: w, Speech: &s.speech, Library: library}
	switcher := game.Switcher{Stack: stack, Session: session, Words: w, Notices: notices}
	consent := coach.Consent{Session: session, Words: w, Looks: looks, Ask: ask}

	share := &transfer.Share{Stack: stack, Words: w, Notices: notices, Looks: looks, Library: library, Outlet: host, Font: s.config.Font, Now: now}
	replay := coach.Replay{
		Stack: stack, Session: session, Words: w, Notices: notices, Board: board, AI: s.ai, Consent: consent, Now: now,
		Resume: switcher.Resume, Practise: switcher.Practise, Share: share.Open, Copy: share.Copy,
	}
	learning := s.wireLearn(board, &replay)
	backups := &transfer.Backups{Stack: stack, Session: session, Words: w, Notices: notices, Looks: looks, Outlet: host, Worker: host, Now: now}
	s.importer = &transfer.Importer{
		Stack: stack, Session: session, Words: w, Notices: notices, Looks: looks, Inlet: host, Backups: backups,
		BeforeImport: consent.BeforeImport, Now: now, Watch: replay.Watch,
	}

	s.membership = compete.Membership{Stack: stack, Words: w, Notices: notices, Online: client, Prompt: prompt, Ask: ask}
	sharedList := compete.SharedList{
		Stack: stack, Words: w, Notices: notices, Session: session, Online: client, Membership: s.membership, Ask: ask,
		Watch: func(game *core.Game, whose string) { replay.Watch(game, whose, nil) },
	}
	rows := records.Rows{Words: w, Now: now, Watch: replay.WatchStored}
	results := records.Screen{Stack: stack, Words: w, Session: session, Rows: rows, Now: now, NewSharedList: sharedList.New}
	challenge := compete.Daily{
		Stack: stack, Words: w, Library: library, Online: client, Rows: rows, Now: now,
		Play: switcher.PlayDaily, OpenPuzzle: learning.Puzzles.OpenTodays, OpenList: results.OpenDailyList, CopyResult: share.CopyStoredResult,
	}
	maker := thememaker.Screen{Stack: stack, Words: w, Notices: notices, Looks: looks, Host: host, Prompt: prompt, Ask: ask, SaveFile: share.SaveFile}
	preferences := settings.Screen{
		Stack: stack, Words: w, Library: library, Looks: looks, Host: host,
		MakeTheme: maker.OpenNew, ChangeTheme: maker.Open, LoadTheme: s.importer.LoadTheme, OpenLeaderboard: s.membership.Open,
		OpenTransfer: transfer.Screen{Stack: stack, Words: w, Importer: s.importer, Backups: backups}.Open,
	}

	keys := &game.Keys{Words: w, Label: host.KeyLabel}
	s.game = &game.Screen{
		Stack: stack, Session: session, Words: w, Notices: notices, Looks: looks, Board: board,
		AI: s.ai, Consent: consent, Switcher: switcher, Keys: keys, Now: now, OpenFirstLesson: learning.Lessons.OpenFirst,
		Review:     func() { replay.ReviewStored(session.Game().Notes.ID) },
		Share:      func() { share.Open(session.Game()) },
		Copy:       func() { share.Copy(session.Game()) },
		CopyResult: func() { share.CopyStoredResult(session.Game().Notes.ID) },
	}
	setUp := &editor.Screen{
		Stack: stack, Session: session, Words: w, Notices: notices, Host: host, BeforeCopy: consent.BeforeSetUp,
		Hint: func() { s.game.Handle(ui.Intent{Kind: ui.Hint}) }, Share: share.Open,
	}
	s.game.OpenMenu = game.Menu{
		Stack: stack, Words: w,
		Choose:   game.Choose{Stack: stack, Words: w, Session: session, Switcher: switcher, SetUp: setUp.Open, Autoplay: s.game.OpenAutoplay}.Open,
		Daily:    challenge.Open,
		Learn:    learning.Open,
		Replay:   func() { replay.WatchStored(session.Game().Notes.ID) },
		Records:  results.Open,
		Settings: preferences.Open,
		Help:     game.Help{Stack: stack, Words: w, Session: session, Keys: keys}.Open,
	}.Open
}
