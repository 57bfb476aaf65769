//go:build !js

package scores

import (
	"context"
	"math"
	"strings"

	"twenty48/core"
	"twenty48/internal/leaderboard"
)

// SetLimit has new games refused with [ErrFull] once the tables take up so many bytes.
// 0 is no limit. Removals and new names are still taken.
func (s *Store) SetLimit(bytes int64) { s.limit.Store(bytes) }

// room returns how many bytes are left under the limit.
func (s *Store) room(tx *transaction) (int64, error) {
	limit := s.limit.Load()
	if limit == 0 {
		return math.MaxInt64, nil
	}
	var used int64
	err := tx.tx.QueryRowContext(tx.ctx, s.writer.kind.selectSize).Scan(&used)
	return limit - used, err
}

// Check returns nil if a game can be stored and a list read. Calls at the same time
// share one trial, so that many of them do not hold up the real games.
func (s *Store) Check(ctx context.Context) error {
	_, err, _ := s.checks.Do("", func() (any, error) {
		return nil, s.check(context.WithoutCancel(ctx))
	})
	return err
}

// check stores a made-up game and removes it in the same transaction. Nobody sees
// it, but it needs the same tables and the same room on the disk as a long real one.
func (s *Store) check(ctx context.Context) error {
	const replayBytes = 16 << 10
	game := Game{ID: "check", Size: core.Size{Rows: 4, Cols: 4}, Replay: strings.Repeat("x", replayBytes)}
	err := s.writer.write(ctx, 1, func(tx *transaction, serial int64) error {
		trial := &queuedGame{game: game}
		if err := s.addGroup(tx, []*queuedGame{trial}, serial); err != nil {
			return err
		}
		if trial.err != nil {
			return trial.err
		}
		return tx.remove(placedGame{Game: game, at: placeOf(game.Score, serial)})
	})
	if err == nil {
		_, _, err = s.Top(ctx, game.mainList(), leaderboard.Everyone, 1, nil)
	}
	return err
}
