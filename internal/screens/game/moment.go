package game

import (
	"time"

	"twenty48/core"
	"twenty48/internal/library"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

const (
	momentTime = 3 * time.Second
	// minChain is the number of moves from which a chain of merges is worth a word.
	minChain = 4
)

// moment is an achievement that takes the place of the status line for a while. Play goes on.
type moment struct {
	text     string    // "" if there is none
	tile     core.Tile // shown beside the text, or 0
	flourish ui.Flourish
	since    time.Time
}

// chain counts the moves in a row of which each has made the next larger tile.
type chain struct {
	length int
	made   core.Tile
}

func (c chain) after(made core.Tile) chain {
	if c.made == 0 || made != c.made.Next() {
		return chain{1, made}
	}
	return chain{c.length + 1, made}
}

// noteMoments celebrates the greatest thing that a change has achieved.
func (g *Screen) noteMoments(change session.Change) {
	if change.Kind == session.Blocked {
		return
	}
	if change.Kind != session.Moved || change.Redone || change.ByAI {
		g.moment, g.chain, g.firstTile = moment{}, chain{}, 0
		return
	}
	w, now, reached := g.Words, g.Now(), g.current.Milestones()
	g.chain, g.firstTile = g.chain.after(change.LargestMerge()), max(g.firstTile, reached.FirstTile)
	if reached.PassedBest {
		g.passedBestAt = now
	}
	var next moment
	switch {
	case reached.FirstTile != 0:
		next = moment{g.firstTileText(), reached.FirstTile, ui.Ring, now}
	case reached.PassedBest:
		next = moment{w.T("A new best!"), 0, ui.Flare, now}
	case g.chain.length >= minChain && g.chain.made.Rank() >= library.MinFirstTile.Rank():
		next = moment{w.N("A chain of {0} merge|A chain of {0} merges", g.chain.length), 0, ui.Flare, now}
	default:
		return
	}
	g.board.Celebrate(next.flourish, next.text)
	if reached != (library.Milestones{}) && !change.Wins && g.soundIsOn() {
		g.Devices.PlayChime()
	}
	if next.flourish >= g.moment.flourish && !change.Wins { // a win has its card
		g.moment = next
	}
}

func (g *Screen) firstTileText() string {
	return g.Words.T("Your first {0}!", g.Words.Tile(g.firstTile))
}

// tickMoment ends a moment whose time is over.
func (g *Screen) tickMoment(now time.Time) (changed bool, due time.Time) {
	if g.moment.text == "" {
		return false, time.Time{}
	}
	if due = g.moment.since.Add(momentTime); now.Before(due) && !now.Before(g.moment.since) {
		return false, due
	}
	g.moment = moment{}
	return true, time.Time{}
}

func (g *Screen) momentLine() *ui.Node {
	tile := widget.Tile(g.moment.tile, 32)
	tile.Role = ui.RoleNone // the text names it
	text := widget.Text(g.moment.text, 17, theme.Text)
	text.Text.Bold = true
	n := widget.Tight(widget.Row(10, widget.OnlyIf(g.moment.tile != 0, tile), widget.Grow(text)))
	n.ID, n.Appeared = "moment", g.moment.since
	return n
}
