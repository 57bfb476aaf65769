package race

import (
	"time"

	"twenty48/core"
	"twenty48/internal/race"
	"twenty48/internal/screens"
	"twenty48/internal/screens/boardview"
	"twenty48/internal/screens/dialog"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// whileClockRuns is the time between ticks of a screen that shows a running clock.
const whileClockRuns = 100 * time.Millisecond

// match is a race, and all that differs between its kinds.
type match struct {
	*race.Race
	name string // the rival's
	// ownName is the player's where two share a device, and otherwise "".
	ownName string
	// others, if not nil, takes the place of a single rival: the standings of many, in so many lines.
	others func(lines int) *ui.Node
	// toBeat is the rival's final standing, if that is known from the start.
	toBeat *race.Standing
	// pauses says that the clock stops while the screen is out of sight.
	pauses bool
	// ending gives the verdict a line of its own and the buttons that lead on.
	ending func() (note string, buttons []*ui.Node)
	// save, if not nil, is called after each change, and once more as the screen closes.
	save func(closing bool)
	// stop, if not nil, ends the rival's thinking as the screen closes.
	stop func()
	// watch, if not nil, opens the replay of either side's game.
	watch func(game *core.Game, whose string)
}

// screen is the one race screen. It has no hints, and no undo but a power-up.
type screen struct {
	screens.Env
	match
	board *boardview.View

	player, rival race.Standing
	result        race.Result
	guard         dialog.Guard // keeps a run of moves from pressing the verdict's buttons
	movesBack     int          // how far before their end the verdict shows the games
}

func newScreen(env screens.Env, m match) *screen {
	s := &screen{Env: env, match: m, board: boardview.New(env, m.Player)}
	s.Player.Observe(func(session.Change) {
		s.follow()
		s.store(false)
	})
	return s
}

func (s *screen) store(closing bool) {
	if s.save != nil {
		s.save(closing)
	}
}

// follow lets the rival keep pace, and reports whether the screen has changed.
func (s *screen) follow() (changed bool) {
	if s.result != race.Undecided {
		return false
	}
	rival, clock := s.rival.State, s.clockText()
	s.result = s.Result()
	s.player, s.rival = s.Standings()
	if s.result != race.Undecided {
		s.guard = dialog.NewGuard(s.Now(), 2*dialog.GuardTime)
		s.Notices.Speech.Say(s.verdict())
		s.store(false)
		return true
	}
	return s.rival.State != rival || s.clockText() != clock
}

// Tick implements [screens.Ticker].
func (s *screen) Tick(now time.Time) (changed bool, due time.Time) {
	const whileRivalFinishes = 20 * time.Millisecond
	if !s.Stopped {
		s.Player.Tick()
	}
	changed = s.follow()
	switch {
	case s.result != race.Undecided:
	case s.player.Over:
		due = now.Add(whileRivalFinishes)
	case s.Player.ClockRuns():
		due = now.Add(whileClockRuns)
	}
	return changed, due
}

// Handle implements [screens.Handler].
func (s *screen) Handle(intent ui.Intent) bool {
	switch {
	case s.result != race.Undecided:
		return s.guard.Holds(s.Now())
	case intent.Kind == ui.ReadScore:
		s.Notices.Speech.Say(session.Dotted(s.Words.T("Score: {0}", s.Words.Number(s.player.Score)), s.lead(), s.clockText()))
	case !s.player.Over && s.board.HandlePowerUp(intent):
	case intent.Kind == ui.Hint && s.Player.Game().Rules().PowerUps:
		s.Notices.Tell(s.Words.T("A race has no hints."))
	case intent.Kind == ui.Undo || intent.Kind == ui.Hint:
		s.Notices.Tell(s.Words.T("A race has no undo and no hints."))
	case intent.Kind == ui.NewGame && !intent.Repeat && !s.player.Over: // a gamepad's directions cannot move the focus to the button
		s.askToStop()
	default:
		return s.board.Handle(intent, s.mover())
	}
	return true
}

// MovesTiles implements [screens.Playfield].
func (s *screen) MovesTiles() bool { return !s.player.Over && !s.board.Hidden() }

// mover returns what a direction does, or nil once the player's game is over.
func (s *screen) mover() func(core.Direction) {
	if s.player.Over {
		return nil
	}
	return func(d core.Direction) { s.Player.Move(d) }
}

func (s *screen) askToStop() {
	dialog.Ask(s.Env, dialog.Question{Title: s.stopLabel(), Consequence: s.Words.T("Your game ends here, and its score stands."), Yes: func() {
		s.Stopped = true
		s.Player.Pause()
		s.follow()
		s.store(false)
	}})
}

// stopLabel does not call it giving up when there is nothing left to lose.
func (s *screen) stopLabel() string {
	if s.others == nil && s.rival.Over && race.Compare(s.Player.Game().Rules(), s.player, s.rival) == race.Won {
		return s.Words.T("Finish")
	}
	return s.Words.T("Give up")
}

// OnCover implements [screens.Coverable].
func (s *screen) OnCover() {
	s.board.Cancel()
	if s.pauses {
		s.Player.Pause()
	}
}

// OnClose implements [screens.Closer].
func (s *screen) OnClose() {
	s.OnCover()
	s.store(true)
	if s.stop != nil {
		s.stop()
	}
}

// Build implements [screens.Screen].
func (s *screen) Build(frame *widget.Frame) *ui.Node {
	if s.result != race.Undecided {
		return s.verdictPage(frame)
	}
	return s.playPage(frame)
}
