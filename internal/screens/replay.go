package screens

import (
	"time"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/ui"
)

const (
	replayPace   = 320 * time.Millisecond // a move, at speed 1
	fastestSpeed = 256
)

// replayScreen plays any game back. It works on a copy, so watching changes nothing.
type replayScreen struct {
	*Stack
	reel  *play.Reel
	board ui.BoardView
	// adopt makes the game the current one. It is nil if it is that already.
	adopt func()
	// whose says where a game is from that is not the player's own.
	whose string

	playing bool
	speed   int
	due     time.Time
}

func (s *Stack) watchCurrent() { s.watchStored(s.Session.Game().Notes.ID) }

func (s *Stack) watchStored(id uint64) {
	game, err := s.Session.Library().Stored(id)
	switch {
	case !s.opened(err):
	case id == s.Session.Game().Notes.ID:
		s.watch(game, "", nil)
	default:
		s.watch(game, "", func() { s.resume(id) })
	}
}

func (s *Stack) watch(game *core.Game, whose string, adopt func()) {
	r := s.newReplay(game, adopt)
	r.whose = whose
	s.open(r)
}

func (s *Stack) newReplay(game *core.Game, adopt func()) *replayScreen {
	r := &replayScreen{Stack: s, adopt: adopt, speed: 1}
	r.reel = play.NewReel(game)
	r.observe(r.reel.Seek(game.State().Moves))
	return r
}

func (r *replayScreen) observe(change play.Change) {
	motion := motionOf(change)
	if motion.Kind == ui.Deal {
		motion.Kind = ui.Jump
	}
	r.board.Add(motion)
	r.stale = true
	if !r.playing {
		r.narrate(&r.board)
	}
}

func (r *replayScreen) at() int { return r.reel.Game().State().Moves }

func (r *replayScreen) atEnd() bool { return r.at() == r.reel.Game().Len() }

func (r *replayScreen) togglePlay() {
	if r.playing = !r.playing; r.playing && r.atEnd() {
		r.observe(r.reel.Seek(0))
	}
	r.due = r.Now().Add(r.interval())
}

func (r *replayScreen) interval() time.Duration { return replayPace / time.Duration(r.speed) }

func (r *replayScreen) tick(now time.Time) time.Time {
	if !r.playing {
		return time.Time{}
	}
	// After a hidden tab or a jump of the clock the replay goes on from where it was.
	if now.Sub(r.due).Abs() > time.Second {
		r.due = now
	}
	if late := now.Sub(r.due); late >= 0 {
		moves := 1 + int(late/r.interval())
		r.due = r.due.Add(time.Duration(moves) * r.interval())
		if moves == 1 {
			if change, ok := r.reel.Forward(); ok {
				r.observe(change)
			}
		} else {
			r.observe(r.reel.Seek(r.at() + moves))
		}
		r.playing, r.stale = !r.atEnd(), true
	}
	return r.due
}

func (r *replayScreen) stepBack() {
	r.playing = false
	if change, ok := r.reel.Back(); ok {
		r.observe(change)
	}
}

func (r *replayScreen) stepForward() {
	r.playing = false
	if change, ok := r.reel.Forward(); ok {
		r.observe(change)
	}
}

func (r *replayScreen) handle(intent ui.Intent) bool {
	switch intent.Kind {
	case ui.Undo:
		r.stepBack()
	case ui.Redo:
		r.stepForward()
	case ui.Copy:
		r.copyReplay(r.whole())
	default:
		return r.readOut(intent, r.reel.Game())
	}
	return true
}

// whole returns the game at its last move, wherever the replay stands.
func (r *replayScreen) whole() *core.Game {
	record := r.reel.Game().Record()
	record.Undone = 0
	game, _ := core.NewGame(record) // it is the record of a game that is open
	return game
}

func (r *replayScreen) tryFromHere() {
	if r.isFirstTry(r.reel.Game()) {
		r.confirm(question{title: r.T("Try from here"), consequence: r.firstTryAtStake(), yes: r.practise})
		return
	}
	r.practise()
}

func (r *replayScreen) practise() {
	if r.opened(r.Session.Practice(r.reel.Game())) {
		r.beganPractice()
	}
}
