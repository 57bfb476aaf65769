//go:build !js

package scores

import (
	"context"
	"slices"
)

// Remover says who removes a game. One that the operator has removed is not taken again.
type Remover int

// The removers.
const (
	ByPlayer Remover = iota
	ByOperator
)

// Remove deletes a game, or returns [ErrNotFound]. On each list where it stood, the
// player's next best follows it. Their name goes with their last game.
func (s *Store) Remove(ctx context.Context, id string, by Remover) error {
	return s.writer.write(ctx, 0, func(tx *transaction, _ int64) error {
		game, err := scanGame(tx.row(selectGame, id).Scan)
		if err != nil {
			return err
		}
		if by == ByOperator {
			if err := tx.exec(insertRemoval, id); err != nil {
				return err
			}
		}
		return tx.remove(game)
	})
}

func (t *transaction) remove(game placedGame) error {
	before, err := t.rivals(game.Game)
	if err != nil {
		return err
	}
	after := slices.DeleteFunc(slices.Clone(before), func(other placedGame) bool { return other.at == game.at })
	if err := t.updateStandings(before, after); err != nil {
		return err
	}
	if err := t.exec(deleteGame, game.at.serial()); err != nil {
		return err
	}
	return t.exec(dropUnusedName, game.Player[:])
}
