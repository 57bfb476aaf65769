//go:build !js

package scores

import (
	"context"
	"database/sql"
	"errors"

	"twenty48/internal/play/player"
)

// Top returns a list's first games and, if any of some players is on the list, the
// best game among theirs. They come without replays.
func (s *Store) Top(ctx context.Context, list List, limit int, players []player.ID) (top []Ranked, own *Ranked, err error) {
	err = s.readers.read(ctx, func(tx *transaction) (err error) {
		top, err = tx.top(list, limit)
		if err == nil {
			own, err = tx.own(list, players)
		}
		return err
	})
	return top, own, err
}

// Game returns a game with its replay, or [ErrNotFound]. The rank is as in [Store.Add].
func (s *Store) Game(ctx context.Context, id string) (found Ranked, err error) {
	err = s.readers.read(ctx, func(tx *transaction) (err error) {
		found.Game, _, err = scanGame(tx.row(selectGame, id).Scan)
		if err != nil {
			return err
		}
		best, err := tx.best(found.mainList(), found.Player)
		if err == nil {
			found.Rank, err = tx.rank(found.mainList(), best)
		}
		return err
	})
	return found, err
}

func (t *transaction) top(list List, limit int) (top []Ranked, err error) {
	rows, err := t.rows(selectTop, list.key(), limit)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		game, _, err := scanGame(rows.Scan)
		if err != nil {
			return nil, err
		}
		top = append(top, Ranked{game, int64(len(top) + 1)})
	}
	return top, rows.Err()
}

func (t *transaction) own(list List, players []player.ID) (*Ranked, error) {
	at := noPlace
	for _, id := range players {
		best, err := t.best(list, id)
		if err != nil {
			return nil, err
		}
		at = min(at, best)
	}
	if at == noPlace {
		return nil, nil
	}
	game, _, err := scanGame(t.row(selectGameAt, at.serial()).Scan)
	if err != nil {
		return nil, err
	}
	rank, err := t.rank(list, at)
	return &Ranked{game, rank}, err
}

// best returns the place of a player's best game among those that compete on a list.
func (t *transaction) best(list List, id player.ID) (at place, err error) {
	err = t.row(selectBest, id[:], int64(list.board), int64(list.first), int64(list.last())).Scan(&at)
	if errors.Is(err, sql.ErrNoRows) {
		return noPlace, nil
	}
	return at, err
}

func scanGame(scan func(...any) error) (g Game, at place, err error) {
	var id []byte
	var on board
	err = scan(&g.ID, &id, &g.Name, &on, &g.Day, &at, &g.Tile, &g.Moves, &g.Replay)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNotFound
	}
	copy(g.Player[:], id)
	g.Size, g.Daily, g.Score = on.size(), on == dailyBoard, at.score()
	return g, at, err
}
