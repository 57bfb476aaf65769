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

// Options are what a [Client] is made from.
type Options struct {
	Library   *play.Library
	Transport leaderboard.Transport
	Now       func() time.Time
	// Background runs work beside the game, and then, as the game's owner, the
	// function that work returns.
	Background func(work func() (done func()))
	// Flag is a server for this run alone, which goes before the player's setting.
	// Site is the site's own, which goes after it.
	Flag, Site string
}

// Client talks to the server in use. Only the owner of the game may use it.
// With no server, it makes no call.
type Client struct {
	options Options
	listed  waitingKeys
	sender
}

// New returns a client.
func New(options Options) *Client { return &Client{options: options} }

// Address returns the address of the server in use, or "" if there is none.
func (c *Client) Address() string {
	if address := cmp.Or(c.options.Flag, c.options.Library.Online().Server, c.options.Site); address != play.NoServer {
		return address
	}
	return ""
}

// SetAddress changes the server. An empty text means none.
func (c *Client) SetAddress(text string) (err error) {
	address := play.NoServer
	if text != "" {
		address, err = leaderboard.ParseAddress(text)
		if err != nil {
			return err
		}
	}
	c.options.Flag = ""
	c.options.Library.ChangeOnline(play.Online{Server: address})
	c.retryNow()
	return nil
}

// Member returns who the player is on the server in use.
func (c *Client) Member() play.Member { return c.options.Library.Online().Members[c.Address()] }

// Rename sets the name under which later games are sent.
func (c *Client) Rename(name string) error {
	name, err := leaderboard.CleanName(name)
	if err == nil {
		member := c.Member()
		member.Name = name
		c.setMember(member)
	}
	return err
}

// Agree lets finished games go to the server in use, under the name that Rename
// has set. It begins with the best that the player has on each size, and today's
// challenge.
func (c *Client) Agree() {
	library := c.options.Library
	c.setMember(play.Member{Name: c.Member().Name, Agreed: true, Known: true})
	offer := func(g play.Summary) bool {
		game, err := library.Stored(g.ID)
		if err == nil {
			game.Seek(game.Len()) // it may have been left on an undone move
			_, err = c.enqueue(game.Record(), c.Member().Name)
		}
		return err == nil
	}
	history := library.History()
	for _, size := range leaderboard.Sizes() {
		for _, g := range history.ByScore(core.Classic(size)) {
			if g.Over && !g.Assisted && g.Origin == core.Ordinary && offer(g) {
				break
			}
		}
	}
	if first, tried := library.Dailies()[library.Today()]; tried {
		offer(first)
	}
}

// Withdraw ends the player's consent, and drops the results that are waiting.
func (c *Client) Withdraw() {
	c.setMember(play.Member{Name: c.Member().Name, Known: c.Member().Known})
	for _, key := range c.waiting() {
		c.dequeue(key)
	}
}

func (c *Client) setMember(member play.Member) {
	member.Changed = max(c.options.Now().UnixMilli(), c.Member().Changed+1)
	c.options.Library.ChangeOnline(play.Online{Members: map[string]play.Member{c.Address(): member}})
}

// List fetches a list. Unless the player has ever agreed, it does not say who is asking.
func (c *Client) List(query leaderboard.Query, done func(leaderboard.List, error)) {
	var players []player.ID
	if c.Member().Known {
		for _, token := range c.options.Library.Tokens() {
			players = append(players, token.ID())
		}
	}
	api := c.api()
	c.options.Background(func() func() {
		list, err := api.List(query, listLength, players)
		return func() {
			if err == nil {
				c.retryNow() // the server is back
			}
			done(list, err)
		}
	})
}

// Game fetches an entry's game.
func (c *Client) Game(entry leaderboard.Entry, done func(*core.Game, error)) {
	api := c.api()
	c.options.Background(func() func() {
		game, err := api.Game(entry)
		return func() { done(game, err) }
	})
}

// Owns reports whether an entry is the player's.
func (c *Client) Owns(entry leaderboard.Entry) bool { return c.tokenOf(entry) != "" }

// Remove takes one of the player's entries off the server.
func (c *Client) Remove(entry leaderboard.Entry, done func(error)) {
	api, token := c.api(), c.tokenOf(entry)
	c.options.Background(func() func() {
		err := api.Remove(token, entry)
		return func() { done(err) }
	})
}

func (c *Client) tokenOf(entry leaderboard.Entry) player.Token {
	for _, token := range c.options.Library.Tokens() {
		if token.ID().Tag() == entry.Player {
			return token
		}
	}
	return ""
}

func (c *Client) api() leaderboard.Client {
	return leaderboard.Client{Address: c.Address(), Transport: c.options.Transport}
}
