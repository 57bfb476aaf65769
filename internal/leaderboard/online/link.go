// Package online is the player's side of a shared leaderboard: consent, the queue
// of results, and the calls, none of which the game ever waits for.
package online

import (
	"cmp"
	"time"

	"twenty48/core"
	"twenty48/internal/leaderboard"
	"twenty48/internal/play"
	"twenty48/internal/play/player"
)

// listLength is the number of entries that are asked for.
const listLength = 25

// Options are what a [Link] is made from.
type Options struct {
	Session   *play.Session
	Transport leaderboard.Transport
	Now       func() time.Time
	// Background runs work beside the game, and then, as the game's owner, the
	// function that work returns.
	Background func(work func() (done func()))
	// Flag is a server for this run alone, which goes before the player's setting.
	// Site is the site's own, which goes after it.
	Flag, Site string
}

// Link is the way to the server in use. Only the owner of the game may use it.
// With no server, it makes no call.
type Link struct {
	options Options
	view    queueView
	courier
}

// New returns a link.
func New(options Options) *Link { return &Link{options: options} }

// Address returns that of the server in use, or "" if there is none.
func (l *Link) Address() string {
	if address := cmp.Or(l.options.Flag, l.options.Session.Online().Server, l.options.Site); address != play.NoServer {
		return address
	}
	return ""
}

// SetAddress changes the server. An empty text means none.
func (l *Link) SetAddress(text string) (err error) {
	address := play.NoServer
	if text != "" {
		if address, err = leaderboard.ParseAddress(text); err != nil {
			return err
		}
	}
	l.options.Flag = ""
	l.options.Session.ChangeOnline(play.Online{Server: address})
	l.retryNow()
	return nil
}

// Member returns who the player is on the server in use.
func (l *Link) Member() play.Member { return l.options.Session.Online().Members[l.Address()] }

// Rename sets the name under which later games are sent.
func (l *Link) Rename(name string) error {
	name, err := leaderboard.CleanName(name)
	if err == nil {
		member := l.Member()
		member.Name = name
		l.setMember(member)
	}
	return err
}

// Agree lets finished games go to the server in use, under the name that Rename
// has set. It begins with the best that the player has on each size, and today's
// challenge.
func (l *Link) Agree() {
	session := l.options.Session
	l.setMember(play.Member{Name: l.Member().Name, Agreed: true, Known: true})
	offer := func(g play.Summary) bool {
		game, err := session.Stored(g.ID)
		if err == nil {
			game.Seek(game.Len()) // it may have been left on an undone move
			_, err = l.queue(game.Record(), l.Member().Name)
		}
		return err == nil
	}
	history := session.History()
	for _, size := range leaderboard.Sizes() {
		for _, g := range history.ByScore(core.Classic(size)) {
			if g.Over && !g.Assisted && g.Origin == core.Ordinary && offer(g) {
				break
			}
		}
	}
	if first, tried := session.Dailies()[session.Today()]; tried {
		offer(first)
	}
}

// Withdraw ends the player's consent, and drops the results that are waiting.
func (l *Link) Withdraw() {
	l.setMember(play.Member{Name: l.Member().Name, Known: l.Member().Known})
	for _, key := range l.waiting() {
		l.finish(key)
	}
}

func (l *Link) setMember(member play.Member) {
	member.Changed = max(l.options.Now().UnixMilli(), l.Member().Changed+1)
	l.options.Session.ChangeOnline(play.Online{Members: map[string]play.Member{l.Address(): member}})
}

// List fetches a list. Unless the player has ever agreed, it does not say who is asking.
func (l *Link) List(query leaderboard.Query, done func(leaderboard.List, error)) {
	var players []player.ID
	if l.Member().Known {
		for _, token := range l.options.Session.Tokens() {
			players = append(players, token.ID())
		}
	}
	client := l.client()
	l.options.Background(func() func() {
		list, err := client.List(query, listLength, players)
		return func() {
			if err == nil {
				l.retryNow() // the server is back
			}
			done(list, err)
		}
	})
}

// Game fetches an entry's game.
func (l *Link) Game(entry leaderboard.Entry, done func(*core.Game, error)) {
	client := l.client()
	l.options.Background(func() func() {
		game, err := client.Game(entry)
		return func() { done(game, err) }
	})
}

// Owns reports whether an entry is the player's.
func (l *Link) Owns(entry leaderboard.Entry) bool { return l.tokenOf(entry) != "" }

// Remove takes one of the player's entries off the server.
func (l *Link) Remove(entry leaderboard.Entry, done func(error)) {
	client, token := l.client(), l.tokenOf(entry)
	l.options.Background(func() func() {
		err := client.Remove(token, entry)
		return func() { done(err) }
	})
}

func (l *Link) tokenOf(entry leaderboard.Entry) player.Token {
	for _, token := range l.options.Session.Tokens() {
		if token.ID().Tag() == entry.Player {
			return token
		}
	}
	return ""
}

func (l *Link) client() leaderboard.Client {
	return leaderboard.Client{Address: l.Address(), Transport: l.options.Transport}
}
