package online

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"twenty48/core"
	"twenty48/internal/leaderboard"
	"twenty48/internal/play/daily"
)

// The time from a failure to the next attempt doubles between these.
const (
	firstRetry   = 15 * time.Second
	longestRetry = 15 * time.Minute
)

// ErrWaiting is wrapped by the error for a result that will be tried again.
var ErrWaiting = errors.New("the result waits, and is sent when the server can be reached")

// Delivery is what has become of a result.
type Delivery struct {
	Receipt leaderboard.Receipt
	Err     error
}

// String puts the delivery in English, for a terminal.
func (d Delivery) String() string {
	if d.Err != nil {
		return "leaderboard: " + d.Err.Error()
	}
	return fmt.Sprintf("leaderboard: sent a game of %d points; the rank is %d", d.Receipt.Score, d.Receipt.Rank)
}

// sender is the state of the sending, which goes one result at a time.
type sender struct {
	busy    bool
	backoff time.Duration
	retryAt time.Time
	turn    int // counts the failures since the queue was last empty
	news    []Delivery
	// awaited holds, by a result's key, whoever wants to hear of it in place of News.
	awaited map[string]func(Delivery)
}

// News returns what has become of results since the last call. Of a run of failed
// attempts it tells only the first.
func (c *Client) News() (news []Delivery) {
	news, c.news = c.news, nil
	return news
}

func (c *Client) retryNow() { c.backoff, c.retryAt = 0, time.Time{} }

// Tick sends the next result if one is due. It returns when it wants to be called
// again, or the zero time.
func (c *Client) Tick() (due time.Time) {
	if c.busy {
		return time.Time{}
	}
	keys := c.waiting()
	if len(keys) == 0 {
		c.turn = 0
		return time.Time{}
	}
	// A wait longer than was meant comes of a clock that has been set back.
	if wait := c.retryAt.Sub(c.options.Now()); wait > 0 && wait <= c.backoff {
		return c.retryAt
	}
	c.send(c.next(keys))
	return time.Time{}
}

// next chooses a result that someone awaits. Otherwise the results take turns, so
// that one on which the server always fails holds up no other.
func (c *Client) next(keys []string) string {
	if at := slices.IndexFunc(keys, func(key string) bool { return c.awaited[key] != nil }); at >= 0 {
		return keys[at]
	}
	return keys[c.turn%len(keys)]
}

func (c *Client) send(key string) {
	library := c.options.Library
	result := library.Online().Outbox[key]
	var game core.Record
	_ = game.UnmarshalText([]byte(result.Replay)) // the server says what is wrong with it
	if day, isDaily := daily.DayOf(game); isDaily && day < library.Today() {
		c.arrived(key, Delivery{Err: leaderboard.ErrLate})
		return
	}
	api, token := c.api(), library.TokenFor(game)
	c.busy = true
	c.options.Background(func() func() {
		receipt, err := api.Submit(token, leaderboard.Submission{Name: result.Name, Replay: result.Replay})
		return func() {
			if c.busy = false; isFinal(err) {
				c.arrived(key, Delivery{receipt, err})
			} else {
				c.failed(fmt.Errorf("%w: %w", ErrWaiting, err))
			}
		}
	})
}

// isFinal reports whether another attempt would end the same way.
func isFinal(err error) bool {
	const notFound, timedOut, tooMany = 404, 408, 429
	refusal, refused := errors.AsType[*leaderboard.Refusal](err)
	return err == nil || refused && refusal.Status/100 == 4 && !slices.Contains([]int{notFound, timedOut, tooMany}, refusal.Status)
}

func (c *Client) arrived(key string, delivery Delivery) {
	c.finish(key)
	c.retryNow()
	if done := c.awaited[key]; done != nil {
		delete(c.awaited, key)
		done(delivery)
	} else {
		c.news = append(c.news, delivery)
	}
	c.dismissStrays()
	c.Tick()
}

func (c *Client) failed(err error) {
	if c.backoff == 0 && len(c.awaited) == 0 {
		c.news = append(c.news, Delivery{Err: err})
	}
	for _, done := range c.awaited {
		done(Delivery{Err: err})
	}
	clear(c.awaited)
	c.turn++
	c.backoff = max(firstRetry, min(2*c.backoff, longestRetry))
	c.retryAt = c.options.Now().Add(c.backoff)
}

// dismissStrays answers those whose result has left the queue without being sent.
func (c *Client) dismissStrays() {
	waiting := c.waiting()
	for key, done := range c.awaited {
		if !slices.Contains(waiting, key) {
			delete(c.awaited, key)
			done(Delivery{Err: errors.New("the result has left the queue unsent")})
		}
	}
}
