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

// queuedGame is a game on its way into the database.
type queuedGame struct {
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
	queued := &queuedGame{game: game, done: make(chan struct{})}
	select {
	case s.queue <- queued:
	case <-ctx.Done():
		return Added{}, ctx.Err()
	}
	select {
	case <-queued.done:
		return queued.added, queued.err
	case <-ctx.Done():
		return Added{}, ctx.Err()
	}
}

// commitQueue writes the games that arrived during one commit together in the
// next. They share the wait for the disk, and a lone game waits for no other.
func (s *Store) commitQueue() {
	for first := range s.queue {
		group := []*queuedGame{first}
		for len(s.queue) > 0 && len(group) < largestGroup {
			group = append(group, <-s.queue)
		}
		err := s.writer.write(context.Background(), len(group), func(tx *transaction, serial int64) error {
			return tx.addGroup(group, serial)
		})
		for _, queued := range group {
			if err != nil {
				queued.added, queued.err = Added{}, err
			}
			close(queued.done)
		}
	}
}

func (t *transaction) addGroup(group []*queuedGame, firstSerial int64) error {
	changes := tallyChanges{}
	for i, queued := range group {
		if err := t.add(queued, placeOf(queued.game.Score, firstSerial+int64(i)), changes); err != nil {
			return err
		}
	}
	if err := changes.save(t); err != nil {
		return err
	}
	for _, queued := range group {
		best, err := t.best(queued.game.mainList(), queued.game.Player)
		if err != nil {
			return err
		}
		queued.added.Rank, err = t.rank(queued.game.mainList(), best)
		if err != nil {
			return err
		}
	}
	return nil
}

// add returns only the database's errors. A refusal goes into queued.err, since it
// must not undo the rest of the group.
func (t *transaction) add(queued *queuedGame, at place, changes tallyChanges) (err error) {
	g := queued.game
	queued.added.Again, err = t.exists(hasGame, g.ID)
	if err != nil {
		return err
	}
	if !queued.added.Again && g.Daily {
		tried, err := t.exists(hasTried, int64(g.Day), g.Player[:])
		if err != nil || tried {
			queued.err = ErrSecondTry
			return err
		}
		if err := t.exec(insertTry, int64(g.Day), g.Player[:]); err != nil {
			return err
		}
	}
	if err := t.exec(setName, g.Player[:], g.Name); err != nil || queued.added.Again {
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
	return t.exec(insertGame, at.serial(), g.ID, g.Player[:], int64(g.mainList().board), int64(g.Day), int64(at), g.Tile, g.Moves, g.Replay)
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
		changes := tallyChanges{}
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
