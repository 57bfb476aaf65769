package library

import (
	"slices"
	"time"

	"twenty48/core"
	"twenty48/internal/session"
)

// MinFirstTile is 128, the smallest tile whose first making is worth noting.
const MinFirstTile core.Tile = 7

// FirstTile is the first time that the player made a tile.
type FirstTile struct {
	Tile core.Tile
	Date time.Time // when its game began; zero if that is unknown
	Game uint64    // the id of the line of play that has the tile
}

// FirstTiles lists the classic tiles that the player has made on any board, from
// [MinFirstTile] upward, as far as the history has been read.
func (l *Library) FirstTiles() (firsts []FirstTile) {
	history, _ := l.History()
	next := MinFirstTile
	for _, g := range slices.Backward(history) {
		for ; next <= g.Top && next <= topMade(g); next++ { // the first comparison costs less
			first := FirstTile{Tile: next, Game: g.ID}
			if g.StartedUnix != 0 {
				first.Date = time.Unix(g.StartedUnix, 0)
			}
			firsts = append(firsts, first)
		}
	}
	return firsts
}

// topMade returns a game's largest tile, if that is made of classic 2s and 4s and to the
// player's credit, or else 0.
func topMade(g session.Summary) core.Tile {
	if !g.Counts() || g.Bot || g.Rules.Merge() != core.Doubles || g.Rules.Deal().TopRank() > 2 {
		return 0
	}
	return g.Top
}

// topKnown returns the largest classic tile that the profile knows the player to have made.
func (l *Library) topKnown() (top core.Tile) {
	for _, standing := range l.profile.Standings {
		top = max(top, standing.Top)
	}
	return top
}

// Milestones are what a move has achieved for the player.
type Milestones struct {
	FirstTile  core.Tile // a tile that the player had never made, or 0
	PassedBest bool      // the score has overtaken the best of an earlier game
}

// Milestones returns those of the last change to the board.
func (c *Current) Milestones() Milestones { return c.milestones }

// noteMilestones follows a move, and is given the best score and the largest tile from before it.
func (c *Current) noteMilestones(best int64, top core.Tile) {
	g, made := c.saved, topMade(c.saved)
	if c.behind && g.Counts() && g.Score > best {
		c.behind, c.milestones.PassedBest = false, true
	}
	if made < max(top, MinFirstTile-1) {
		return
	}
	// The profile may lack the tiles of games that another release has stored, so the
	// history has the last word. Its reading starts here, one tile ahead of the need.
	if history, loaded := c.library.History(); loaded && made > top {
		for _, other := range history {
			if other.ID != g.ID && other.Top > top && topMade(other) > top {
				top = other.Top
				var known Profile
				known.addStanding(&c.library.profile, other.Rules, Standing{Top: top})
				c.library.changeProfile(known)
			}
		}
		if made > top && made >= MinFirstTile {
			c.milestones.FirstTile = made
		}
	}
}
