//go:build !js

package scores

import (
	"context"

	"twenty48/internal/player"
)

// queuedMoves are a racer's moves on their way into the database.
type queuedMoves struct {
	code, letters string
	after         Racer
	added         bool
	err           error
	done          chan struct{}
}

// AddMoves appends moves that have been checked, which lead to after. It adds nothing,
// and returns false, unless they begin where the stored moves end and the racer's game goes on.
func (s *Store) AddMoves(ctx context.Context, code, letters string, after Racer) (added bool, err error) {
	queued := &queuedMoves{code: code, letters: letters, after: after, done: make(chan struct{})}
	if err := enqueue(ctx, s.moveQueue, queued, queued.done); err != nil {
		return false, err
	}
	return queued.added, queued.err
}

func (s *Store) commitMoves(group []*queuedMoves) {
	const update = `UPDATE racers SET played = played || $4, moves = $5, score = $6, tile = $7, board = $8, moved = $9, ended = $10,
		program = program OR $11 WHERE code = $1 AND player = $2 AND length(played) = $3 AND NOT ended RETURNING TRUE`
	err := s.write(context.Background(), func(tx *transaction) (err error) {
		for _, queued := range group {
			r := &queued.after
			queued.added, err = selectValue[bool](tx, update, queued.code, r.Player[:], r.Letters-len(queued.letters),
				queued.letters, r.Moves, r.Score, r.Tile, r.Board, r.Moved, r.Ended, r.Bot)
			if err != nil {
				return err
			}
		}
		return nil
	})
	for _, queued := range group {
		if err != nil {
			queued.added, queued.err = false, err
		}
		close(queued.done)
	}
}

// RaceMoves returns a racer's moves and power-ups as letters, or [ErrNotRacing].
func (s *Store) RaceMoves(ctx context.Context, code string, id player.ID) (letters string, err error) {
	err = s.read(ctx, func(tx *transaction) error {
		found, err := selectColumn[string](tx, "SELECT played FROM racers WHERE code = $1 AND player = $2", code, id[:])
		switch {
		case err != nil:
			return err
		case len(found) == 0:
			return ErrNotRacing
		}
		letters = found[0]
		return nil
	})
	return letters, err
}
