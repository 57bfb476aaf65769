package screens

import (
	"time"

	"twenty48/internal/play/daily"
)

// Tick does what is due by now. It reports whether the scene may have changed,
// and when something is due next: the zero time if nothing is.
func (s *Stack) Tick() (changed bool, due time.Time) {
	for _, news := range s.Session.News() {
		s.tellNews(news)
	}
	s.tellOfAI()
	due = s.deliver()
	now := s.Now() // after the news, whose notice would otherwise seem to come from the future
	s.stale = s.stale || dateAt(now) != s.date
	due = sooner(due, s.expireNotice(now))
	if t, ok := s.top().screen.(ticker); ok {
		due = sooner(due, t.tick(now))
	}
	return s.top().surface.Coast(now) || s.stale, due
}

// date is all of the time that a screen may show: the day here, and that of the challenge.
type date struct {
	local int
	utc   daily.Day
}

func dateAt(now time.Time) date { return date{now.YearDay(), daily.Of(now)} }

// sooner takes the zero time for never.
func sooner(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
