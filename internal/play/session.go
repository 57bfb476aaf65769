// Package play is one player's side of the game. It knows nothing of screens or
// devices. A [Session] is the game being played, a [Library] is all that is
// stored, and a [Mode] is what one kind of game does differently from another.
package play

import (
	"slices"
	"time"

	"twenty48/core"
)

// Session is the game being played. It saves each change in its [Library], and
// then tells its observers.
type Session struct {
	library   *Library
	reel      *Reel
	mode      Mode
	observers []func(Change)
	kept      []Summary // the game's earlier lines that hold a result
	newBest   bool      // the game's last move, played here, has ended it as the best
	byAI      bool      // the change under way is the AI's
	news      []News    // from storage, not yet told

	countedAt time.Time // when the game's time was last brought up to date
	paused    bool
	top       core.Tile // the largest tile that the game has had
	split     Split     // the latest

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
	change.ByAI = s.byAI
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

// NewBest reports whether the current game has just ended with a higher score than any
// other, or a race with a better time.
func (s *Session) NewBest() bool {
	return s.newBest && s.Over() && (s.Game().Rules().Race || s.Game().State().Score == s.Best())
}

func (s *Session) isBest() bool {
	end := s.library.currentSummary
	if end.Rules.Race {
		return end.WonRace() && s.split.Time == end.asFastest().To(end.Top) && s.split.IsBest()
	}
	if !end.Counts() || end.Score == 0 || end.Score < s.Best() {
		return false
	}
	// Only a game that holds the best has to ask storage whether another got there first.
	return !slices.ContainsFunc(s.library.summaries().counting(end.Rules), func(g Summary) bool { return g.ID != end.ID && g.Score >= end.Score })
}

// Status returns the current game's latest split, or else its mode's line, with the
// assisted mark if it has that.
func (s *Session) Status(w Words) string {
	status := s.mode.Status(w, s.Game())
	if split, ok := s.Split(); ok {
		status = split.Text(w)
	}
	if s.Game().Notes.Assisted && s.library.currentSummary.mayCount() {
		return Dotted(status, w.T("Assisted"))
	}
	return status
}

// Move plays a move. Like undo and redo, it acknowledges a win.
func (s *Session) Move(d core.Direction) core.Outcome {
	s.CheckTime()
	s.KeepGoing()
	switch {
	case !s.WouldBranch(d):
	case s.mode.OneTry && Summarize(s.Game()).Over:
		_ = s.Practice(s.Game()) // it is the record of a game that is open
	default:
		s.keepLine()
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
	isNew := s.Game().State().Moves == s.Game().Len() || s.WouldBranch(d) // and no redo
	s.Unpause()
	passed := s.uncounted()
	change := s.reel.Move(d)
	if change.Kind == Blocked {
		return change
	}
	s.count(passed)
	s.save()
	s.noteSplit()
	s.dropPassedLines()
	if s.Game().Len() == 1 { // the history has grown by a game
		s.library.world.Storage.Prune()
	}
	change.Wins, change.Ends = s.JustWon(), s.Over()
	if isNew {
		s.newBest = change.Ends && s.isBest()
	}
	return change
}

// CanUndo reports whether a move can be taken back.
func (s *Session) CanUndo() bool {
	return s.Game().State().Moves > 0 && !s.mode.NoUndo && !s.Game().TimeIsUp()
}

// Undo takes a move back, and reports whether it could.
func (s *Session) Undo() bool {
	s.CheckTime()
	return s.CanUndo() && s.step(s.reel.Back)
}

// Redo plays an undone move again, and reports whether there was one.
func (s *Session) Redo() bool { return s.step(s.reel.Forward) }

func (s *Session) step(take func() (Change, bool)) bool {
	s.Unpause()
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

func (s *Session) save() { s.library.saveCurrent(s.Game()) }
