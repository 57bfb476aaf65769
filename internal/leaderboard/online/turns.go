package online

// call is work for the background. It returns what the game's owner does afterwards.
type call func() (done func())

// inTurn makes a call once those before it have ended. Changes thus reach the server in
// the order of the player's actions: no result arrives after they have left.
func (c *Client) inTurn(work call) {
	c.turns = append(c.turns, work)
	if len(c.turns) == 1 {
		c.startTurn()
	}
}

func (c *Client) startTurn() {
	work := c.turns[0]
	c.options.Background(func() func() {
		done := work()
		return func() {
			done()
			c.turns = c.turns[1:]
			if len(c.turns) > 0 {
				c.startTurn()
			} else {
				c.Tick()
			}
		}
	})
}
