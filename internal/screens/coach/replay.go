package coach

import (
	"time"

	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/play"
	"twenty48/internal/screens"
	"twenty48/internal/screens/boardview"
	"twenty48/internal/screens/notice"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
)

const (
	replayPace   = 320 * time.Millisecond // a move, at speed 1
	fastestSpeed = 256
)

// Replay plays any game back, and lets the AI review it. It works on a copy, so watching changes nothing.
type Replay struct {
	Stack   *screens.Stack
	Session *play.Session
	Words   *words.Words
	Notices *notice.Notices
	Board   boardview.View
	AI      *AI
	Consent Consent
	Now     func() time.Time

	Resume                func(id uint64)
	Practise, Share, Copy func(*core.Game)
	// OnMistakes, if not nil, is told the confirmed mistakes of a game of the
	// player's own, the worst first, each time that its review ends.
	OnMistakes func(game *core.Game, mistakes []coach.Mistake)
	// HasMistakes reports whether some of those are due to be tried again, and TryMistakes sets them.
	HasMistakes func(id uint64) bool
	TryMistakes func(id uint64)

	reel   *play.Reel
	stored bool // the game is one of the player's own
	// adopt makes the game the current one. It is nil if it is that already.
	adopt func()
	// whose says where a game is from that is not the player's own.
	whose string

	playing bool
	speed   int
	due     time.Time
}

// WatchStored opens the replay of one of the player's games.
func (r Replay) WatchStored(id uint64) {
	if replay := r.ofStored(id); replay != nil {
		r.Stack.Open(replay)
	}
}

// ofStored returns a new replay of one of the player's games. If that cannot be
// opened, it says so and returns nil.
func (r Replay) ofStored(id uint64) *Replay {
	game, err := r.Session.Library().Stored(id)
	if err != nil {
		r.Notices.WarnOfGame(err)
		return nil
	}
	replay := r.of(game)
	replay.stored = true
	if id != r.Session.Game().Notes.ID {
		replay.seek(game.Len()) // where a list has its figures from
		replay.adopt = func() { r.Resume(id) }
	}
	return replay
}

// Watch opens the replay of a game. Whose says where it is from, and adopt, if it
// is not nil, is offered as the way to go on with it.
func (r Replay) Watch(game *core.Game, whose string, adopt func()) {
	replay := r.of(game)
	replay.whose, replay.adopt = whose, adopt
	r.Stack.Open(replay)
}

// of returns a new replay of a game, which stands where the game does.
func (r Replay) of(game *core.Game) *Replay {
	r.reel, r.speed = play.NewReel(game), 1
	r.seek(game.State().Moves)
	return &r
}

func (r *Replay) seek(move int) { r.show(r.reel.Seek(move)) }

func (r *Replay) step(take func() (play.Change, bool)) {
	if change, taken := take(); taken {
		r.show(change)
	}
}

func (r *Replay) show(change play.Change) {
	motion := boardview.MotionOf(change)
	if motion.Kind == ui.Deal {
		motion.Kind = ui.Jump
	}
	r.Board.Show(motion)
	if !r.playing {
		r.Board.Narrate()
	}
}

func (r *Replay) at() int { return r.reel.Game().State().Moves }

func (r *Replay) atEnd() bool { return r.at() == r.reel.Game().Len() }

func (r *Replay) togglePlay() {
	r.playing = !r.playing
	if r.playing && r.atEnd() {
		r.seek(0)
	}
	r.due = r.Now().Add(r.interval())
}

func (r *Replay) interval() time.Duration { return replayPace / time.Duration(r.speed) }

// Tick implements [screens.Ticker].
func (r *Replay) Tick(now time.Time) (changed bool, due time.Time) {
	if !r.playing {
		return false, time.Time{}
	}
	// After a hidden tab or a jump of the clock the replay goes on from where it was.
	if now.Sub(r.due).Abs() > time.Second {
		r.due = now
	}
	if late := now.Sub(r.due); late >= 0 {
		moves := 1 + int(late/r.interval())
		r.due = r.due.Add(time.Duration(moves) * r.interval())
		if moves == 1 {
			r.step(r.reel.Forward)
		} else {
			r.seek(r.at() + moves)
		}
		r.playing, changed = !r.atEnd(), true
	}
	return changed, r.due
}

func (r *Replay) stepBack() {
	r.playing = false
	r.step(r.reel.Back)
}

func (r *Replay) stepForward() {
	r.playing = false
	r.step(r.reel.Forward)
}

// Handle implements [screens.Handler].
func (r *Replay) Handle(intent ui.Intent) bool {
	switch intent.Kind {
	case ui.Undo:
		r.stepBack()
	case ui.Redo:
		r.stepForward()
	case ui.Copy:
		r.Copy(r.whole())
	default:
		return r.Board.ReadOut(intent, r.reel.Game())
	}
	return true
}

// whole returns the game at its last move, wherever the replay stands.
func (r *Replay) whole() *core.Game {
	record := r.reel.Game().Record()
	record.Undone = 0
	game, _ := core.NewGame(record) // it is the record of a game that is open
	return game
}

func (r *Replay) tryFromHere() {
	game := r.reel.Game()
	r.Consent.beforePractice(game, func() { r.Practise(game) })
}
