package online

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"twenty48/core"
	"twenty48/internal/leaderboard"
	"twenty48/internal/play/daily"
	"twenty48/internal/problem"
)

// The time from a failure to the next attempt doubles between these.
const (
	firstRetry   = 15 * time.Second
	longestRetry = 15 * time.Minute
)

// ErrWaiting is wrapped by the error for a result that will be tried again.
var ErrWaiting = problem.New("the result waits, and is sent when the server can be reached")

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

// sender holds what a [Client] needs to send its results, one at a time.
type sender struct {
	busy      bool          // a result is on its way
	backoff   time.Duration // the wait after the latest failure
	retryAt   time.Time
	failures  int // since the queue was last empty
	news      []Delivery
	delivered int
	// awaited holds, by a result's key, the function that gets its delivery in place of News.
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
		c.failures = 0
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
	return keys[c.failures%len(keys)]
}

func (c *Client) send(key string) {
	library := c.options.Library
	result := library.Online().Outbox[key]
	var game core.Record
	_ = game.UnmarshalText([]byte(result.Replay)) // the server says what is wrong with it
	if day, isDaily := daily.DayOf(game); isDaily && day < library.Today() {
		c.deliver(key, Delivery{Err: leaderboard.ErrLate})
		return
	}
	api, token := c.api(), library.TokenFor(game)
	c.busy = true
	c.options.Background(func() func() {
		receipt, err := api.Submit(token, leaderboard.Submission{Name: result.Name, Replay: result.Replay})
		return func() {
			c.busy = false
			if isFinal(err) {
				c.deliver(key, Delivery{receipt, err})
			} else {
				c.retryLater(problem.New("{0}: {1}", ErrWaiting, err))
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

// deliver takes a result off the queue, reports what became of it, and sends the next.
func (c *Client) deliver(key string, delivery Delivery) {
	if delivery.Err == nil {
		c.delivered++
	}
	c.dequeue(key)
	c.retryNow()
	if done := c.awaited[key]; done != nil {
		delete(c.awaited, key)
		done(delivery)
	} else {
		c.news = append(c.news, delivery)
	}
	c.answerDropped()
	c.Tick()
}

// retryLater reports a failed attempt, and sets the time of the next.
func (c *Client) retryLater(err error) {
	if c.backoff == 0 && len(c.awaited) == 0 {
		c.news = append(c.news, Delivery{Err: err})
	}
	for _, done := range c.awaited {
		done(Delivery{Err: err})
	}
	clear(c.awaited)
	c.failures++
	c.backoff = max(firstRetry, min(2*c.backoff, longestRetry))
	c.retryAt = c.options.Now().Add(c.backoff)
}

// answerDropped tells those who await a result that it has left the queue unsent.
func (c *Client) answerDropped() {
	waiting := c.waiting()
	for key, done := range c.awaited {
		if !slices.Contains(waiting, key) {
			delete(c.awaited, key)
			done(Delivery{Err: problem.New("the result has left the queue unsent")})
		}
	}
}
