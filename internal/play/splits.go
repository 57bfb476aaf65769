package play

import (
	"maps"
	"time"

	"twenty48/core"
)

// Fastest holds, by a tile's value, the fewest milliseconds in which a timed game has
// made that tile. It is never changed in place.
type Fastest map[int64]int64

// To returns the best time to a tile, or 0 if there is none.
func (f Fastest) To(tile core.Tile) time.Duration { return Millis(f[tile.Value()]) }

// mergedWith returns the better time to each tile.
func (f Fastest) mergedWith(other Fastest) Fastest {
	if len(other) == 0 {
		return f
	}
	merged := Fastest{}
	maps.Copy(merged, f)
	for value, millis := range other {
		if known := merged[value]; millis > 0 && (known == 0 || millis < known) {
			merged[value] = millis
		}
	}
	return merged
}

// FastestUnder returns the best times under some rules.
func (l *Library) FastestUnder(rules core.Rules) Fastest { return l.profile.Standings[rules].Fastest }

// asFastest returns a game's time as that to its largest tile. It is at least a
// millisecond, since 0 means no time.
func (g Summary) asFastest() Fastest { return Fastest{g.Top.Value(): max(1, g.PlayedMillis)} }

// Split is the moment at which a game made a new top tile.
type Split struct {
	Tile core.Tile
	Time time.Duration
	Best time.Duration // the player's best time to that tile until then, or 0
}

// IsBest reports whether the player had never been so fast.
func (s Split) IsBest() bool { return s.Best == 0 || s.Time < s.Best }

// Text gives the tile and its time, and how that compares with the best.
func (s Split) Text(w Words) string {
	tile, at := s.Tile.String(), w.Stopwatch(s.Time)
	switch {
	case s.Best == 0:
		return w.T("{0} at {1}", tile, at)
	case s.IsBest():
		return w.T("{0} at {1}, {2} ahead", tile, at, w.Seconds(s.Best-s.Time))
	}
	return w.T("{0} at {1}, {2} behind", tile, at, w.Seconds(s.Time-s.Best))
}

// Split returns the latest split since the game came onto the board, if it is timed.
func (s *Session) Split() (Split, bool) { return s.split, s.split.Tile != 0 && s.Timed() }

// noteSplit follows a move. If that made a tile larger than any before it in a timed
// game that counts, it takes the time and keeps it if it is the best.
func (s *Session) noteSplit() {
	game := s.library.currentSummary
	if game.Top <= s.top {
		return
	}
	s.top = game.Top
	if !s.Timed() || !game.Counts() {
		return
	}
	fastest := game.asFastest()
	s.split = Split{game.Top, fastest.To(game.Top), s.library.FastestUnder(game.Rules).To(game.Top)}
	s.library.changeProfile(Profile{Standings: map[core.Rules]Standing{game.Rules: {Fastest: fastest}}})
}
