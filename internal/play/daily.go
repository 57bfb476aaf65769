package play

import (
	"slices"
	"time"

	"twenty48/core"
	"twenty48/internal/daily"
)

// Dailies holds the player's first try at each day's challenge.
type Dailies map[daily.Day]Summary

// Today returns the day of the challenge that can be played now.
func (s *Session) Today() daily.Day { return daily.Of(s.world.Now()) }

// Dailies returns the tries that have a move in them. It reads storage.
func (s *Session) Dailies() Dailies {
	tries := Dailies{}
	for _, g := range slices.Backward(s.stored()) {
		tries.add(g)
	}
	// With no storage, the current game is all there is.
	tries.add(Summarize(s.Game()))
	return tries
}

func (d Dailies) add(g Summary) {
	day := daily.Of(time.Unix(g.StartedUnix, 0))
	if first, tried := d[day]; g.Origin == core.Daily && g.Moves > 0 && (!tried || first.ID == g.ID) {
		d[day] = g
	}
}

// Streak returns the number of days in a row, up to today, whose game was
// finished. It does not break before today is over.
func (d Dailies) Streak(today daily.Day) (days int) {
	if !d[today].Over {
		today--
	}
	for d[today-daily.Day(days)].Over {
		days++
	}
	return days
}

// PlayDaily begins today's challenge or goes on with it. Once that first try is
// over, it starts a practice game with the same seed.
func (s *Session) PlayDaily() error {
	today := s.Today()
	record := today.Challenge()
	switch first, tried := s.Dailies()[today]; {
	case tried && !first.Over:
		return s.Resume(first.ID)
	case tried:
		record.Origin = core.Practice
	}
	return s.begin(record)
}
