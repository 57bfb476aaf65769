package online

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"twenty48/core"
	"twenty48/internal/leaderboard"
	"twenty48/internal/play"
)

var (
	errNoServer   = errors.New("no leaderboard server is set: give -server URL, or set one in Settings")
	errOutboxFull = errors.New("the outbox is full of better results")
)

// queueView is the keys of the waiting results, as of one [play.Session.OnlineEdition].
type queueView struct {
	edition int
	keys    []string
}

// Offer queues a finished game if the player has agreed to that. An error says why
// a game that they want sent cannot be.
func (l *Link) Offer(game core.Record) error {
	if !l.Member().Agreed {
		return nil
	}
	if _, known := l.options.Session.Online().Outbox[l.keyOf(game)]; known {
		return nil // undo and redo have ended it once more
	}
	_, err := l.queue(game, l.Member().Name)
	return err
}

func (l *Link) keyOf(game core.Record) string { return fmt.Sprintf("%016x %s", game.Seed, l.Address()) }

// Submit queues a game under a name, which is consent for that one game. Unless it
// returns an error, it calls done after the first attempt.
func (l *Link) Submit(game core.Record, name string, done func(Delivery)) error {
	key, err := l.queue(game, name)
	if err != nil {
		return err
	}
	if l.awaited == nil {
		l.awaited = map[string]func(Delivery){}
	}
	l.awaited[key] = done
	l.Tick()
	return nil
}

func (l *Link) queue(game core.Record, name string) (key string, err error) {
	session := l.options.Session
	if l.Address() == "" {
		return "", errNoServer
	}
	if name, err = leaderboard.CleanName(name); err != nil {
		return "", err
	}
	end, err := leaderboard.Check(game, session.TokenFor(game).ID(), session.Today())
	if err != nil {
		return "", err
	}
	if game.Origin == core.Daily && session.Dailies()[session.Today()].ID != game.ID {
		return "", errors.New("only the first try at a daily challenge ranks")
	}
	key = l.keyOf(game)
	game.Notes = core.Notes{ID: game.ID} // when and for how long someone plays is not the server's business
	replay, err := game.MarshalText()
	if err != nil {
		return "", err
	}
	old := session.Online().Outbox[key]
	made := max(l.options.Now().UnixMilli(), old.Made, old.Done+1)
	parcel := play.Parcel{Server: l.Address(), Name: name, Replay: string(replay), Score: end.Score, Made: made}
	session.ChangeOnline(play.Online{Outbox: map[string]play.Parcel{key: parcel}})
	if session.Online().Outbox[key] != parcel {
		return "", errOutboxFull
	}
	l.retryNow()
	return key, nil
}

// Waiting returns the number of results that wait for the server in use.
func (l *Link) Waiting() int { return len(l.waiting()) }

// waiting returns the keys of those results, the oldest first. Every frame asks
// for them, so they are listed only after a change.
func (l *Link) waiting() []string {
	if edition := l.options.Session.OnlineEdition(); edition != l.view.edition {
		l.view = queueView{edition, l.listWaiting()}
	}
	return l.view.keys
}

func (l *Link) listWaiting() (keys []string) {
	outbox, address := l.options.Session.Online().Outbox, l.Address()
	for key, parcel := range outbox {
		if parcel.Done == 0 && parcel.Server == address && address != "" && !isNewer(parcel.Replay) {
			keys = append(keys, key)
		}
	}
	slices.SortFunc(keys, func(a, b string) int { return cmp.Or(cmp.Compare(outbox[a].Made, outbox[b].Made), cmp.Compare(a, b)) })
	return keys
}

// isNewer reports whether a later release wrote a replay, and so must be left to send it.
func isNewer(replay string) bool {
	return errors.Is(new(core.Record).UnmarshalText([]byte(replay)), core.ErrNewerVersion)
}

func (l *Link) finish(key string) {
	done := max(1, l.options.Now().UnixMilli(), l.options.Session.Online().Outbox[key].Made)
	l.options.Session.ChangeOnline(play.Online{Outbox: map[string]play.Parcel{key: {Done: done}}})
}
