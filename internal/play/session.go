// Package play is one player's side of the game. It knows nothing of screens or
// devices. A [Session] is the game being played, a [Library] is all that is
// stored, and a [Mode] is what one kind of game does differently from another.
package play

import (
	"math"
	"time"

	"twenty48/core"
)

// longestPause is the most time played that a single move can add, so that a
// game left open overnight does not count the night.
const longestPause = time.Minute

// Session is the game being played. It saves each change in its [Library], and
// then tells its observers.
type Session struct {
	library   *Library
	reel      *Reel
	mode      Mode
	observers []func(Change)
	lastMove  time.Time
	putAside  uint64
	// The game's length, and the best under its rules, when it became the current one.
	enteredAt  int
	bestBefore int64

	newInstall bool // there was no data before this session
	chosen     bool // the opening asked for a seed or rules
}

// Library returns the player's stored games, records and settings.
func (s *Session) Library() *Library { return s.library }

// Observe tells observer of the current board, and then of every change to it.
// When it is called, the change is complete and has been handed to storage.
func (s *Session) Observe(observer func(Change)) {
	s.observers = append(s.observers, observer)
	observer(s.reel.Seek(s.Game().State().Moves))
}

func (s *Session) notify(change Change) {
	for _, observer := range s.observers {
		observer(change)
	}
}

// Game returns the current game, to read. Change it through the session.
func (s *Session) Game() *core.Game { return s.reel.Game() }

// Mode returns the current game's mode.
func (s *Session) Mode() Mode { return s.mode }

// Over reports whether the current game has ended, at the move where it stands.
func (s *Session) Over() bool { return s.mode.over(s.Game()) }

// Best returns the best score under the current rules.
func (s *Session) Best() int64 { return s.library.BestUnder(s.Game().Rules()) }

// NewBest reports whether the current game has raised the best score since it was
// started or resumed, and still holds it.
func (s *Session) NewBest() bool {
	score := s.Game().State().Score
	return Summarize(s.Game()).Counts() && score > s.bestBefore && score == s.Best()
}

// Move plays a move. Like undo and redo, it acknowledges a win.
func (s *Session) Move(d core.Direction) core.Outcome {
	s.KeepGoing()
	if s.WouldBranch(d) && s.resultIsFinal() {
		_ = s.Practice(s.Game()) // it is the record of a game that is open
	}
	change := s.play(d)
	s.notify(change)
	return change.Outcome
}

// WouldBranch reports whether a move would take the place of moves that were undone.
func (s *Session) WouldBranch(d core.Direction) bool {
	game := s.Game()
	at := game.State().Moves
	return at < game.Len() && game.Record().Moves[at] != d && s.canMove(d)
}

func (s *Session) canMove(d core.Direction) bool {
	before := s.Game().State().Board
	after, _ := before.Slide(d, nil)
	return after != before && !s.Over()
}

// play makes a move and saves the game.
func (s *Session) play(d core.Direction) Change {
	if s.Over() {
		board := s.Game().State().Board
		return Change{Kind: Blocked, Before: board, After: board, Direction: d}
	}
	change := s.reel.Move(d)
	if change.Kind == Blocked {
		return change
	}
	now, notes := s.library.world.Now(), &s.Game().Notes
	pause := max(0, min(now.Sub(s.lastMove), longestPause))
	notes.PlayedMillis += min(pause.Milliseconds(), math.MaxInt64-notes.PlayedMillis) // a file may bring any time
	s.lastMove = now
	s.save()
	if s.Game().Len() == 1 { // the history has grown by a game
		s.library.world.Storage.Prune()
	}
	change.Wins, change.Ends = s.JustWon(), s.Over()
	return change
}

// CanUndo reports whether a move can be taken back.
func (s *Session) CanUndo() bool { return s.Game().State().Moves > 0 && !s.mode.NoUndo }

// Undo takes a move back, and reports whether it could.
func (s *Session) Undo() bool { return !s.mode.NoUndo && s.step(s.reel.Back) }

// Redo plays an undone move again, and reports whether there was one.
func (s *Session) Redo() bool { return s.step(s.reel.Forward) }

func (s *Session) step(take func() (Change, bool)) bool {
	s.KeepGoing()
	change, taken := take()
	if taken {
		s.save()
		change.Wins, change.Ends = s.JustWon(), s.Over()
		s.notify(change)
	}
	return taken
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

// News returns what storage has to tell the player, after acting on it.
func (s *Session) News() []News {
	news := s.library.world.Storage.News()
	profileMayLag := false
	for _, item := range news {
		switch item.Kind {
		case Forked:
			s.followFork(item.From, item.To)
		case Restored, Recovered, Indexed: // a spare copy may be older than the games
			profileMayLag = true
		default:
		}
	}
	if profileMayLag {
		s.library.recoverProfile(s.library.world.Storage.Summaries())
	}
	return news
}

// followFork goes over to the new id that storage has given one of our games.
func (s *Session) followFork(from, to uint64) {
	if s.putAside == from {
		s.putAside = to
	}
	if s.Game().Notes.ID == from {
		s.Game().Notes.ID = to
		s.save()
	}
}

func (s *Session) save() { s.library.saveCurrent(s.Game()) }
