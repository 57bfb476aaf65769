package online

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"twenty48/core"
	"twenty48/internal/leaderboard"
	"twenty48/internal/problem"
)

// The time from a failure to the next attempt doubles between these.
const (
	firstRetry   = 15 * time.Second
	longestRetry = 15 * time.Minute
)

// ErrWaiting is wrapped by the error for a result that will be tried again.
var ErrWaiting = problem.New("the result waits, and is sent when the server can take it")

// Delivery is what has become of a result, or of a new name that was refused.
type Delivery struct {
	Receipt leaderboard.Receipt
	Err     error
	OfName  bool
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
	backoff     time.Duration // the wait after the latest failure
	retryAt     time.Time
	fault       error          // of the latest attempt
	failures    map[string]int // by a result's key, since the queue was last empty
	news        []Delivery
	listChanges int
	// awaited holds, by a result's key, the function that gets its delivery in place of News.
	awaited map[string]func(Delivery)
}

// News returns what has become of results since the last call. Of a run of failed
// attempts it tells only the first.
func (c *Client) News() (news []Delivery) {
	news, c.news = c.news, nil
	return news
}

// Fault returns why the latest attempt to send has failed, or nil.
func (c *Client) Fault() error { return c.fault }

func (c *Client) retryNow() { c.backoff, c.retryAt = 0, time.Time{} }

// Tick sends the next result, or a new name, if that is due. It returns when it wants
// to be called again, or the zero time.
func (c *Client) Tick() (due time.Time) {
	if len(c.turns) > 0 {
		return time.Time{}
	}
	c.answerDropped()
	if c.Waiting() == 0 && !c.Member().Renamed {
		c.failures, c.fault = nil, nil
		return time.Time{}
	}
	if c.backoff > 0 && len(c.awaited) == 0 {
		// The server would count each further try with a wrong code as a guess.
		if leaderboard.CauseOf(c.fault) == leaderboard.WrongCode {
			return time.Time{}
		}
		// A wait longer than was meant comes of a clock that has been set back.
		if wait := c.retryAt.Sub(c.options.Now()); wait > 0 && wait <= c.backoff {
			return c.retryAt
		}
	}
	if key := c.next(); key == nameKey {
		c.sendName()
	} else {
		c.send(key)
	}
	return time.Time{}
}

// next chooses a result that someone awaits, or else what has failed least often, so
// that a result on which the server always fails holds up no other.
func (c *Client) next() (key string) {
	keys := c.waiting()
	if at := slices.IndexFunc(keys, func(key string) bool { return c.awaited[key] != nil }); at >= 0 {
		return keys[at]
	}
	if c.Member().Renamed {
		keys = append([]string{nameKey}, keys...)
	}
	return slices.MinFunc(keys, func(a, b string) int { return cmp.Compare(c.failures[a], c.failures[b]) })
}

// send leaves it to the server's clock whether a daily game is in time.
func (c *Client) send(key string) {
	library := c.options.Library
	result := library.Online().Outbox[key]
	var game core.Record
	_ = game.UnmarshalText([]byte(result.Replay)) // the server says what is wrong with it
	api, token := c.api(), library.TokenFor(game)
	submission := leaderboard.Submission{Name: result.Name, Replay: result.Replay, Code: c.Code(), Program: result.Program}
	c.inTurn(func() func() {
		receipt, err := api.Submit(token, submission)
		return func() {
			switch {
			case leaderboard.IsFinal(err):
				c.deliver(key, Delivery{Receipt: receipt, Err: err})
			case api.Address == c.Address():
				c.tellOfWait(key, problem.New("{0}: {1}", ErrWaiting, err))
				c.retryLater(key, err)
			}
		}
	})
}

// deliver takes a result off the queue, and reports what became of it.
func (c *Client) deliver(key string, delivery Delivery) {
	if delivery.Err == nil {
		c.codeWanted = false
		c.listChanges++
	}
	c.dequeue(key)
	c.retryNow()
	c.tell(key, delivery)
}

func (c *Client) tell(key string, delivery Delivery) {
	if done := c.awaited[key]; done != nil {
		delete(c.awaited, key)
		done(delivery)
	} else {
		c.news = append(c.news, delivery)
	}
}

// tellOfWait reports a failed attempt, unless the player has heard the same already.
func (c *Client) tellOfWait(key string, err error) {
	isFirst := c.backoff == 0 && c.failures[key] == 0
	if isFirst || c.awaited[key] != nil || leaderboard.CauseOf(err) != leaderboard.CauseOf(c.fault) {
		c.tell(key, Delivery{Err: err})
	}
}

// retryLater notes a failed attempt, and sets the time of the next.
func (c *Client) retryLater(key string, err error) {
	if c.failures == nil {
		c.failures = map[string]int{}
	}
	c.failures[key]++
	c.fault = err
	if leaderboard.CauseOf(err) == leaderboard.WrongCode && c.Member().Agreed {
		c.codeWanted = true
	}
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
