package online

import (
	"cmp"
	"maps"
	"slices"

	"twenty48/core"
	"twenty48/internal/leaderboard"
	"twenty48/internal/play"
)

// Member returns who the player is on the server in use.
func (c *Client) Member() play.Member { return c.options.Library.Online().Members[c.Address()] }

func (c *Client) changeMember(address string, change func(*play.Member)) {
	member := c.options.Library.Online().Members[address]
	change(&member)
	member.Changed = max(c.options.Now().UnixMilli(), member.Changed+1)
	c.options.Library.ChangeOnline(play.Online{Members: map[string]play.Member{address: member}})
}

// Code returns the join code that goes with the player's games, or "".
func (c *Client) Code() string { return cmp.Or(c.options.Code, c.Member().Code) }

// SetCode sets the code that Join tries. It is stored once the server has taken it.
func (c *Client) SetCode(code string) { c.options.Code = code }

// WantsCode reports whether the player has asked to be on the server's lists, and the
// server has refused them for want of the right join code.
func (c *Client) WantsCode() bool { return c.codeWanted }

// Join asks the server in use whether it would take the player's games. If it would,
// finished games go there from then on, under the name that Rename has set. For a
// member it only checks the code. While one Join is under way, another does nothing.
func (c *Client) Join(done func(error)) {
	if c.joining {
		return
	}
	c.joining = true
	api, token, code := c.api(), c.options.Library.Tokens()[0], c.Code()
	c.inTurn(func() func() {
		err := api.Join(token, code)
		return func() {
			c.joining = false
			switch {
			case api.Address != c.Address():
				err = errOtherServer
			case err == nil:
				c.agree(code)
			case leaderboard.CauseOf(err) == leaderboard.WrongCode:
				c.codeWanted = true
			}
			done(err)
		}
	})
}

func (c *Client) agree(code string) {
	before := c.Member()
	c.changeMember(c.Address(), func(m *play.Member) { m.Code, m.Agreed, m.Known, m.SentUntil = code, true, true, 0 })
	c.options.Code, c.codeWanted, c.fault = "", false, nil
	c.retryNow()
	switch {
	case before.Agreed:
	case before.Known && before.SentUntil == 0: // the first release stored no SentUntil
		c.offerBestSince(before.Changed)
	default:
		c.offerBestSince(before.SentUntil)
	}
}

// offerBestSince queues today's challenge, and the best game on each size by a person and
// by a program. It leaves out the games that had ended by sentUntil: those were offered
// before, and any that the server lacks now may have been removed on purpose.
func (c *Client) offerBestSince(sentUntil int64) {
	library := c.options.Library
	history := library.History()
	for _, size := range leaderboard.Sizes() {
		offered := map[bool]bool{} // by whether the game is a program's
		for _, g := range history.ByScore(core.Classic(size)) {
			if !g.Over || g.Assisted || g.Origin != core.Ordinary || sentUntil > 0 && earliestEnd(g) <= sentUntil {
				continue
			}
			if program := library.IsProgramGame(g.Seed, g.StartedUnix); !offered[program] {
				offered[program] = c.offerStored(g)
			}
		}
	}
	if first, tried := library.Dailies()[library.Today()]; tried {
		c.offerStored(first)
	}
}

// earliestEnd is in milliseconds since 1970. A game's pauses are not stored.
func earliestEnd(g play.Summary) int64 { return g.StartedUnix*1000 + g.PlayedMillis }

// offerStored reports whether a stored game is queued, or has been before.
func (c *Client) offerStored(g play.Summary) bool {
	game, err := c.storedAtEnd(g)
	return err == nil && c.Offer(game) == nil
}

func (c *Client) storedAtEnd(g play.Summary) (core.Record, error) {
	game, err := c.options.Library.Stored(g.ID)
	if err != nil {
		return core.Record{}, err
	}
	game.Seek(game.Len()) // it may have been left on an undone move
	return game.Record(), nil
}

// Withdraw ends the player's consent, and drops what is waiting. Their entries stay.
func (c *Client) Withdraw() {
	lastEnd := int64(1) // 0 would mean not set
	for _, g := range c.options.Library.History() {
		if g.Over {
			lastEnd = max(lastEnd, earliestEnd(g))
		}
	}
	c.changeMember(c.Address(), func(m *play.Member) { m.Agreed, m.Renamed, m.SentUntil = false, false, lastEnd })
	c.codeWanted, c.fault = false, nil
	for _, key := range c.waiting() {
		c.dequeue(key)
	}
}

// Leave withdraws at once, and then removes all of the player's entries. If that
// fails, the member stays Known, and can leave again.
func (c *Client) Leave(done func(error)) {
	c.Withdraw()
	library := c.options.Library
	api, tokens, days := c.api(), slices.Clone(library.Tokens()), slices.Sorted(maps.Keys(library.Dailies()))
	c.inTurn(func() func() {
		var err error
		for _, token := range tokens {
			if err == nil {
				err = api.Leave(token, days)
			}
		}
		return func() {
			if err == nil {
				c.changeMember(api.Address, func(m *play.Member) { *m = play.Member{Name: m.Name, SentUntil: m.SentUntil, Changed: m.Changed} })
				c.listChanges++
			}
			done(err)
		}
	})
}
