package play

import (
	"math"
	"time"

	"twenty48/core"
)

// A game's time is its Notes.PlayedMillis, plus what has passed since that was last
// brought up to date: at a move, at a pause, or when the time ran out.

// longestPause is the most time played that a single move can add, so that a game left
// open overnight does not count the night. It does not hold where time is one of the rules.
const longestPause = time.Minute

// Millis returns a stored time as a duration. A file may bring any number.
func Millis(millis int64) time.Duration {
	return time.Duration(min(millis, math.MaxInt64/int64(time.Millisecond)/2)) * time.Millisecond
}

// HasClock reports whether time is one of the rules.
func HasClock(rules core.Rules) bool { return rules.Race || rules.TimeLimitMillis > 0 }

// Timed reports whether the current game is played against a clock, by its rules or
// by the player's setting. Only such a game has splits, and can be paused.
func (s *Session) Timed() bool { return HasClock(s.Game().Rules()) || s.library.Settings().Clock == On }

// underWay reports whether a timed game is between its first move and its end. Undo
// does not take the end back, so a finished game keeps its time.
func (s *Session) underWay() bool {
	return s.Timed() && s.Game().Len() > 0 && !s.library.currentSummary.Over
}

// Paused reports whether the clock waits for the player, who must not see the board.
func (s *Session) Paused() bool { return s.paused && s.underWay() }

// ClockRuns reports whether a timed game's time is growing.
func (s *Session) ClockRuns() bool {
	return s.underWay() && !s.paused && (HasClock(s.Game().Rules()) || s.uncounted() < longestPause)
}

// Time returns the time for which the current game has been played.
func (s *Session) Time() time.Duration { return Millis(s.Game().Notes.PlayedMillis) + s.uncounted() }

// uncounted returns the time played that the game's notes do not have yet.
func (s *Session) uncounted() time.Duration {
	rules, passed := s.Game().Rules(), max(0, s.library.world.Now().Sub(s.countedAt))
	switch {
	case s.Timed() && (s.paused || !s.underWay()):
		return 0
	case rules.TimeLimitMillis > 0:
		return min(passed, Millis(rules.TimeLimitMillis-s.Game().Notes.PlayedMillis))
	case rules.Race:
		return passed
	}
	return min(passed, longestPause)
}

// count adds time to the game's notes. What is less than a millisecond waits for the
// next call, or a fast program would play for free.
func (s *Session) count(passed time.Duration) {
	notes := &s.Game().Notes
	notes.PlayedMillis += min(passed.Milliseconds(), math.MaxInt64-notes.PlayedMillis)
	s.countedAt = s.library.world.Now().Add(-passed % time.Millisecond)
}

// Pause stops the clock of a timed game, until [Session.Unpause] or the next move.
func (s *Session) Pause() {
	if !s.underWay() || s.paused {
		return
	}
	s.count(s.uncounted())
	s.paused = true
	s.save()
	if s.Game().TimeIsUp() {
		s.newBest = s.isBest()
		board := s.Game().State().Board
		s.notify(Change{Kind: TimedOut, Before: board, After: board, Ends: true})
	}
}

// Unpause lets the clock run again.
func (s *Session) Unpause() {
	if s.paused {
		s.paused, s.countedAt = false, s.library.world.Now()
	}
}

// CheckTime ends the game if its time has run out. Moves do so by themselves.
func (s *Session) CheckTime() {
	if limit := s.Game().Rules().TimeLimitMillis; limit > 0 && s.Time() >= Millis(limit) {
		s.Pause()
	}
}
