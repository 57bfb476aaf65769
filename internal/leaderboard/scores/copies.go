//go:build !js

package scores

import (
	"context"
	"database/sql"
	"slices"

	"twenty48/core"
	"twenty48/internal/play/daily"
)

// openingMoves is how many of a game's moves are in the index, whose rows
// PostgreSQL limits to about 2,700 bytes.
const openingMoves = 200

// movesOf returns a replay's moves, a byte each. It returns none for text that is no replay.
func movesOf(replay string) (moves []byte) {
	var record core.Record
	if record.UnmarshalText([]byte(replay)) != nil {
		return nil
	}
	for _, move := range record.Moves {
		moves = append(moves, byte(move))
	}
	return moves
}

func opening(moves []byte) []byte { return moves[:min(len(moves), openingMoves)] }

// isCopy reports whether an earlier game of that day's challenge begins with the
// first three quarters of these moves.
//
// The share is of the later game's length. So a short game that is sent early cannot
// shut out those who open in the same way and then play on.
func (t *transaction) isCopy(day daily.Day, moves []byte) (bool, error) {
	if len(moves) == 0 {
		return false, nil
	}
	start := moves[:(3*len(moves)+3)/4]
	const aboveAnyMove = 0xff
	from := opening(start)
	to := append(slices.Clone(from), aboveAnyMove)
	return t.exists(hasDailyStart, int64(day), from, to, len(start), start)
}

// rememberMoves also forgets the moves of challenges that are over. It spares
// yesterday's, since another instance's clock may be behind.
func (t *transaction) rememberMoves(day daily.Day, moves []byte) error {
	if err := t.exec(deleteOldMoves, int64(day-1)); err != nil || len(moves) == 0 {
		return err
	}
	return t.exec(insertMoves, int64(day), opening(moves), moves)
}

// rememberStoredMoves is a step of the migration to version 2. It lets the games of
// the latest challenge, which may still be open, count as sent first.
func rememberStoredMoves(ctx context.Context, tx *sql.Tx) error {
	rows, err := tx.QueryContext(ctx, "SELECT day, replay FROM games WHERE board = $1 AND day = (SELECT MAX(day) FROM tries)", int64(dailyBoard))
	if err != nil {
		return err
	}
	defer rows.Close()
	var day int64
	var games [][]byte
	for rows.Next() {
		var replay string
		if err := rows.Scan(&day, &replay); err != nil {
			return err
		}
		if moves := movesOf(replay); len(moves) > 0 {
			games = append(games, moves)
		}
	}
	if err := rows.Err(); err != nil {
		return err
	}
	for _, moves := range games {
		if _, err := tx.ExecContext(ctx, "INSERT INTO daily_moves VALUES ($1, $2, $3)", day, opening(moves), moves); err != nil {
			return err
		}
	}
	return nil
}
