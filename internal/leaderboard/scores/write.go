//go:build !js

package scores

import (
	"context"
	"fmt"
)

// largestGroup is the most games in one transaction.
const largestGroup = 128

// Added is what became of a game.
type Added struct {
	// Rank is the player's on the all-time list of the game's size, or for a daily
	// game on that day's list.
	Rank int64
	// Again is true if the game was there already.
	Again bool
}

// arrival is a game on its way into the database.
type arrival struct {
	game  Game
	added Added
	err   error
	done  chan struct{}
}

// Add keeps a game, unless it has it, and gives its player the game's name. It returns
// once that is on disk. A player's second game of a challenge is [ErrSecondTry].
func (s *Store) Add(ctx context.Context, game Game) (Added, error) {
	if game.Score < 0 || game.Score > maxScore {
		return Added{}, fmt.Errorf("the score %d is outside what the tables can hold", game.Score)
	}
	a := &arrival{game: game, done: make(chan struct{})}
	select {
	case s.arrivals <- a:
	case <-ctx.Done():
		return Added{}, ctx.Err()
	}
	select {
	case <-a.done:
		return a.added, a.err
	case <-ctx.Done():
		return Added{}, ctx.Err()
	}
}

// commitArrivals writes the games that arrived during one commit together in the
// next. They share the wait for the disk, and a lone game waits for no other.
func (s *Store) commitArrivals() {
	for first := range s.arrivals {
		group := []*arrival{first}
		for len(s.arrivals) > 0 && len(group) < largestGroup {
			group = append(group, <-s.arrivals)
		}
		err := s.writer.write(context.Background(), len(group), func(tx *transaction, serial int64) error {
			return tx.addGroup(group, serial)
		})
		for _, a := range group {
			if err != nil {
				a.added, a.err = Added{}, err
			}
			close(a.done)
		}
	}
}

func (t *transaction) addGroup(group []*arrival, firstSerial int64) error {
	changes := recount{}
	for i, a := range group {
		if err := t.add(a, placeOf(a.game.Score, firstSerial+int64(i)), changes); err != nil {
			return err
		}
	}
	if err := changes.save(t); err != nil {
		return err
	}
	for _, a := range group {
		best, err := t.best(a.game.home(), a.game.Player)
		if err != nil {
			return err
		}
		if a.added.Rank, err = t.rank(a.game.home(), best); err != nil {
			return err
		}
	}
	return nil
}

// add returns only the database's errors. A refusal goes into the arrival, since it
// must not undo the rest of the group.
func (t *transaction) add(a *arrival, at place, changes recount) (err error) {
	g := a.game
	if a.added.Again, err = t.finds(hasGame, g.ID); err != nil {
		return err
	}
	if !a.added.Again && g.Daily {
		tried, err := t.finds(hasTried, int64(g.Day), g.Player[:])
		if err != nil || tried {
			a.err = ErrSecondTry
			return err
		}
		if err := t.exec(insertTry, int64(g.Day), g.Player[:]); err != nil {
			return err
		}
	}
	if err := t.exec(setName, g.Player[:], g.Name); err != nil || a.added.Again {
		return err
	}
	for _, list := range g.lists() {
		best, err := t.best(list, g.Player)
		if err == nil && at < best {
			err = changes.move(t, list, best, at)
		}
		if err != nil {
			return err
		}
	}
	return t.exec(insertGame, at.serial(), g.ID, g.Player[:], int64(g.home().board), int64(g.Day), int64(at), g.Tile, g.Moves, g.Replay)
}

// Remove deletes a game, or returns [ErrNotFound]. On each list where it stood, the
// player's next best follows it. Their name goes with their last game.
func (s *Store) Remove(ctx context.Context, id string) error {
	return s.writer.write(ctx, 0, func(tx *transaction, _ int64) error {
		game, at, err := scanGame(tx.row(selectGame, id).Scan)
		if err != nil {
			return err
		}
		if err := tx.exec(deleteGame, id); err != nil {
			return err
		}
		changes := recount{}
		for _, list := range game.lists() {
			next, err := tx.best(list, game.Player)
			if err == nil && at < next {
				err = changes.move(tx, list, at, next)
			}
			if err != nil {
				return err
			}
		}
		if err := changes.save(tx); err != nil {
			return err
		}
		return tx.exec(dropUnusedName, game.Player[:])
	})
}
