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

// courier is the state of the sending, which goes one result at a time.
type courier struct {
	busy    bool
	backoff time.Duration
	retryAt time.Time
	turn    int // counts the failures since the queue was last empty
	news    []Delivery
	// awaited holds, by a parcel's key, whoever wants to hear of it in place of News.
	awaited map[string]func(Delivery)
}

// News returns what has become of results since the last call. Of a run of failed
// attempts it tells only the first.
func (l *Link) News() (news []Delivery) {
	news, l.news = l.news, nil
	return news
}

func (l *Link) retryNow() { l.backoff, l.retryAt = 0, time.Time{} }

// Tick sends the next result if one is due. It returns when it wants to be called
// again, or the zero time.
func (l *Link) Tick() (due time.Time) {
	if l.busy {
		return time.Time{}
	}
	keys := l.waiting()
	if len(keys) == 0 {
		l.turn = 0
		return time.Time{}
	}
	// A wait longer than was meant comes of a clock that has been set back.
	if wait := l.retryAt.Sub(l.options.Now()); wait > 0 && wait <= l.backoff {
		return l.retryAt
	}
	l.send(l.next(keys))
	return time.Time{}
}

// next chooses a result that someone awaits. Otherwise the results take turns, so
// that one on which the server always fails holds up no other.
func (l *Link) next(keys []string) string {
	if at := slices.IndexFunc(keys, func(key string) bool { return l.awaited[key] != nil }); at >= 0 {
		return keys[at]
	}
	return keys[l.turn%len(keys)]
}

func (l *Link) send(key string) {
	session := l.options.Session
	parcel := session.Online().Outbox[key]
	var game core.Record
	_ = game.UnmarshalText([]byte(parcel.Replay)) // the server says what is wrong with it
	if day, isDaily := daily.DayOf(game); isDaily && day < session.Today() {
		l.arrived(key, Delivery{Err: leaderboard.ErrLate})
		return
	}
	client, token := l.client(), session.TokenFor(game)
	l.busy = true
	l.options.Background(func() func() {
		receipt, err := client.Submit(token, leaderboard.Submission{Name: parcel.Name, Replay: parcel.Replay})
		return func() {
			if l.busy = false; isFinal(err) {
				l.arrived(key, Delivery{receipt, err})
			} else {
				l.failed(fmt.Errorf("%w: %w", ErrWaiting, err))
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

func (l *Link) arrived(key string, delivery Delivery) {
	l.finish(key)
	l.retryNow()
	if done := l.awaited[key]; done != nil {
		delete(l.awaited, key)
		done(delivery)
	} else {
		l.news = append(l.news, delivery)
	}
	l.dismissStrays()
	l.Tick()
}

func (l *Link) failed(err error) {
	if l.backoff == 0 && len(l.awaited) == 0 {
		l.news = append(l.news, Delivery{Err: err})
	}
	for _, done := range l.awaited {
		done(Delivery{Err: err})
	}
	clear(l.awaited)
	l.turn++
	l.backoff = max(firstRetry, min(2*l.backoff, longestRetry))
	l.retryAt = l.options.Now().Add(l.backoff)
}

// dismissStrays answers those whose result has left the queue without being sent.
func (l *Link) dismissStrays() {
	waiting := l.waiting()
	for key, done := range l.awaited {
		if !slices.Contains(waiting, key) {
			delete(l.awaited, key)
			done(Delivery{Err: errors.New("the result has left the queue unsent")})
		}
	}
}
