//go:build !js

package server

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"twenty48/core"
	"twenty48/internal/leaderboard/scores"
	"twenty48/internal/player"
)

// maxRaceAge is how long a race is answered from memory, and so how late one server
// learns what another has been sent.
const maxRaceAge = 250 * time.Millisecond

// raceCache spares the database a read of all standings, and the server a replay of a
// whole game, for each report. It holds nothing that the database does not.
type raceCache struct {
	store *scores.Store
	now   func() time.Time

	mu      sync.Mutex
	races   map[string]*cachedRace // by code
	sweptAt time.Time
}

type cachedRace struct {
	cache  *raceCache
	code   string
	usedAt time.Time // under the cache's lock

	mu     sync.Mutex
	race   *scores.Race // it is replaced, and never changed
	readAt time.Time
	games  map[gameKey]racersGame // each has the stored moves, or the first of them
}

// racersGame is a game, and the number of letters that have led to it.
type racersGame struct {
	*core.Game
	letters int
}

// gameKey has the seed, since a code may come back in a later race.
type gameKey struct {
	seed   uint64
	player player.ID
}

// of returns the place for a race, whether or not it exists.
func (c *raceCache) of(code string) *cachedRace {
	now := c.now()
	c.mu.Lock()
	defer c.mu.Unlock()
	if now.Sub(c.sweptAt) > time.Minute {
		maps.DeleteFunc(c.races, func(_ string, race *cachedRace) bool { return now.Sub(race.usedAt) > time.Minute })
		c.sweptAt = now
	}
	if c.races[code] == nil {
		c.races[code] = &cachedRace{cache: c, code: code, games: map[gameKey]racersGame{}}
	}
	c.races[code].usedAt = now
	return c.races[code]
}

func (c *cachedRace) get(ctx context.Context) (race *scores.Race, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if now := c.cache.now(); c.race == nil || now.Sub(c.readAt).Abs() >= maxRaceAge {
		c.race, err = c.cache.store.Race(ctx, c.code, now)
		c.readAt = now
	}
	return c.race, err
}

// forget makes the next get read the database.
func (c *cachedRace) forget() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.race = nil
}

// update notes a racer whose moves have just been stored.
func (c *cachedRace) update(racer scores.Racer) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.race == nil {
		return
	}
	if seat := c.race.Seat(racer.Player); seat >= 0 && c.race.Racers[seat].Letters < racer.Letters {
		race := *c.race
		race.Racers = slices.Clone(race.Racers)
		race.Racers[seat] = racer
		c.race = &race
	}
}

// takeGame gives a player's game to one request, which may put it back.
func (c *cachedRace) takeGame(race *scores.Race, id player.ID) racersGame {
	c.mu.Lock()
	defer c.mu.Unlock()
	key := gameKey{race.Seed, id}
	game := c.games[key]
	delete(c.games, key)
	if game.Game == nil {
		game.Game = firstGame(race)
	}
	return game
}

func (c *cachedRace) putGame(race *scores.Race, id player.ID, game racersGame) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.games[gameKey{race.Seed, id}] = game
}
