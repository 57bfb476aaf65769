//go:build !js

package scores

import (
	"context"
	"errors"
	"slices"
	"time"

	"twenty48/core"
	"twenty48/internal/leaderboard"
	"twenty48/internal/player"
)

// MaxRaces is the most races that a database keeps at a time.
const MaxRaces = 10_000

// The refusals of races, beside those in package leaderboard.
var (
	ErrCodeTaken    = errors.New("another race has this code")
	ErrTooManyRaces = errors.New("this server has too many races; try again later")
	ErrNotRacing    = errors.New("you are not in this race")
	ErrNotOpener    = errors.New("only the player who opened the race may start it")
)

// Race is a live race. Its times are in milliseconds since 1970; race_phase.go says what follows from them.
type Race struct {
	Code   string
	Rules  core.Rules
	Seed   uint64
	Opened int64
	Starts int64 // 0 until the countdown
	// Racers are in the order of joining. The first may start the race.
	Racers []Racer
}

// Racer is a player in a race, with the position that their moves lead to.
type Racer struct {
	Player      player.ID
	Name        string
	Bot         bool
	Moves       int
	Letters     int // the length of what they have sent
	Score, Tile int64
	Board       string // "" before the first move
	Moved       int64  // when the last move arrived
	Ended       bool   // their game is over, or they have left
}

// Seat returns a player's index in Racers, or -1.
func (r *Race) Seat(id player.ID) int {
	return slices.IndexFunc(r.Racers, func(racer Racer) bool { return racer.Player == id })
}

// OpenRace keeps a new race with its first racer. It refuses with [ErrCodeTaken],
// [ErrTooManyRaces], [ErrFull], [ErrBanned] or [ErrClearedName].
func (s *Store) OpenRace(ctx context.Context, race Race, opener Racer) error {
	rules, _ := race.Rules.MarshalText() // it cannot fail
	return s.write(ctx, func(tx *transaction) error {
		switch count, err := selectValue[int](tx, "SELECT COUNT(*) FROM races"); {
		case err != nil:
			return err
		case count >= MaxRaces:
			return ErrTooManyRaces
		}
		switch added, err := selectValue[bool](tx, "INSERT INTO races VALUES ($1, $2, $3, $4, 0) ON CONFLICT DO NOTHING RETURNING TRUE",
			race.Code, string(rules), int64(race.Seed), race.Opened); {
		case err != nil:
			return err
		case !added:
			return ErrCodeTaken
		}
		return s.addRacer(tx, race.Code, opener)
	})
}

// JoinRace adds a racer to a race that waits. One who is in it already stays as they are.
func (s *Store) JoinRace(ctx context.Context, code string, racer Racer, now time.Time) error {
	return s.changeRace(ctx, code, now, func(tx *transaction, race *Race) error {
		switch {
		case race.Seat(racer.Player) >= 0:
			return nil
		case race.Phase(now) == leaderboard.Over:
			return leaderboard.ErrRaceOver
		case race.Starts != 0:
			return leaderboard.ErrRaceStarted
		case len(race.Racers) >= leaderboard.MaxRacers:
			return leaderboard.ErrRaceFull
		}
		return s.addRacer(tx, code, racer)
	})
}

func (s *Store) addRacer(tx *transaction, code string, racer Racer) error {
	switch banned, err := tx.isBanned(racer.Player); {
	case err != nil:
		return err
	case banned:
		return ErrBanned
	}
	if err := tx.checkName(racer.Player, racer.Name); err != nil {
		return err
	}
	switch room, err := s.room(tx); {
	case err != nil:
		return err
	case room <= 0:
		return ErrFull
	}
	return tx.exec(`INSERT INTO racers (code, player, seat, name, program)
		VALUES ($1, $2, (SELECT COALESCE(MAX(seat), 0) + 1 FROM racers WHERE code = $1), $3, $4)`, code, racer.Player[:], racer.Name, racer.Bot)
}

// StartRace begins the countdown, unless it has begun.
func (s *Store) StartRace(ctx context.Context, code string, id player.ID, now time.Time) error {
	return s.changeRace(ctx, code, now, func(tx *transaction, race *Race) error {
		switch {
		case race.Seat(id) != 0:
			return ErrNotOpener
		case race.Phase(now) == leaderboard.Over:
			return leaderboard.ErrRaceOver
		}
		return tx.exec("UPDATE races SET starts = $2 WHERE code = $1 AND starts = 0", code, now.Add(Countdown).UnixMilli())
	})
}

// LeaveRace takes a player out of a race that has not been started, and otherwise ends their game.
func (s *Store) LeaveRace(ctx context.Context, code string, id player.ID, now time.Time) error {
	return s.changeRace(ctx, code, now, func(tx *transaction, race *Race) error {
		if race.Starts == 0 {
			return tx.exec("DELETE FROM racers WHERE code = $1 AND player = $2", code, id[:])
		}
		return tx.exec("UPDATE racers SET ended = TRUE WHERE code = $1 AND player = $2", code, id[:])
	})
}

func (s *Store) changeRace(ctx context.Context, code string, now time.Time, change func(*transaction, *Race) error) error {
	return s.write(ctx, func(tx *transaction) error {
		race, err := tx.race(code, now)
		if err != nil {
			return err
		}
		return change(tx, race)
	})
}

// Race returns a race, or [leaderboard.ErrNoRace].
func (s *Store) Race(ctx context.Context, code string, now time.Time) (race *Race, err error) {
	err = s.read(ctx, func(tx *transaction) (err error) {
		race, err = tx.race(code, now)
		return err
	})
	return race, err
}

func (t *transaction) race(code string, now time.Time) (*Race, error) {
	race := &Race{Code: code}
	var rules []byte
	var seed int64
	found, err := selectAll(t, func(*struct{}) []any { return []any{&rules, &seed, &race.Opened, &race.Starts} },
		"SELECT rules, seed, opened, starts FROM races WHERE code = $1 AND opened > $2", code, now.Add(-raceKept).UnixMilli())
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, leaderboard.ErrNoRace
	}
	race.Seed = uint64(seed)
	if err := race.Rules.UnmarshalText(rules); err != nil {
		return nil, err
	}
	race.Racers, err = selectAll(t, func(r *Racer) []any {
		return []any{(*idColumn)(&r.Player), &r.Name, &r.Bot, &r.Moves, &r.Letters, &r.Score, &r.Tile, &r.Board, &r.Moved, &r.Ended}
	}, "SELECT player, name, program, moves, length(played), score, tile, board, moved, ended FROM racers WHERE code = $1 ORDER BY seat", code)
	return race, err
}

// idColumn scans a player's id.
type idColumn player.ID

func (id *idColumn) Scan(value any) error {
	if bytes, _ := value.([]byte); copy(id[:], bytes) != len(id) {
		return errors.New("a player's id in the database is damaged")
	}
	return nil
}

// LatestRace returns the code of the race that was started last, or "".
func (s *Store) LatestRace(ctx context.Context) (code string, err error) {
	err = s.read(ctx, func(tx *transaction) (err error) {
		code, err = selectValue[string](tx, "SELECT code FROM races WHERE starts > 0 ORDER BY starts DESC LIMIT 1")
		return err
	})
	return code, err
}

// DropOldRaces deletes the races that are no longer kept. It writes nothing if there are none.
func (s *Store) DropOldRaces(ctx context.Context, now time.Time) error {
	const old = " FROM races WHERE opened <= $1"
	before, found := now.Add(-raceKept).UnixMilli(), false
	err := s.read(ctx, func(tx *transaction) (err error) {
		found, err = selectValue[bool](tx, "SELECT TRUE"+old+" LIMIT 1", before)
		return err
	})
	if !found {
		return err
	}
	return s.erase(ctx, func(tx *transaction) error {
		if err := tx.exec("DELETE FROM racers WHERE code IN (SELECT code"+old+")", before); err != nil {
			return err
		}
		return tx.exec("DELETE"+old, before)
	})
}
