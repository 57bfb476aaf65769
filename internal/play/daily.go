package play

import (
	"slices"
	"time"

	"twenty48/core"
	"twenty48/internal/play/daily"
	"twenty48/internal/play/player"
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
	// With no storage, these two are all there is.
	if len(tries) == 0 {
		tries.add(s.leftDaily)
	}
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
	default:
		record.ID = s.world.Random()<<32 | uint64(stamp(s.profile.Tokens[0], record))
		// Another game with this seed has shown its tiles.
		record.Assisted = slices.ContainsFunc(s.dealtBy(record.Seed), func(g Summary) bool { return g.Moves > 0 })
	}
	return s.begin(record)
}

// stamp is the low half of a daily game's id. Since the seed is everyone's, it
// alone says which of the player's tokens made the game.
func stamp(token player.Token, game core.Record) uint32 { return uint32(token.ID().Seed(game.Nonce)) }

// inFinishedDaily reports whether the current game is a first try that has ended,
// wherever undo has left it. Its result stands, so other moves go into a copy.
func (s *Session) inFinishedDaily() bool {
	return s.Game().Record().Origin == core.Daily && Summarize(s.Game()).Over
}

// spareDaily goes over to a practice game if a move would rewrite a finished first try.
func (s *Session) spareDaily(d core.Direction) {
	game := s.Game()
	if at := game.State().Moves; at < game.Len() && game.Record().Moves[at] != d && s.canMove(d) && s.inFinishedDaily() {
		_ = s.Practice(game) // it is the record of a game that is open
	}
}

func (s *Session) canMove(d core.Direction) bool {
	before := s.Game().State().Board
	after, _ := before.Slide(d, nil)
	return after != before && !s.Game().Over()
}
