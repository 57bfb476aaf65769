package screens

import (
	"time"

	"twenty48/internal/play"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

const (
	// A card waits for the last move, and for the burst of a win, to be seen.
	overDelay = 250 * time.Millisecond
	winDelay  = 450 * time.Millisecond
	// cardGuard is how long a card ignores input, which is still meant for the board.
	cardGuard = 400 * time.Millisecond
	// movePause is longer than the time between a fast player's moves.
	movePause = 250 * time.Millisecond
)

type cardKind int

const (
	noCard cardKind = iota
	winCard
	overCard
	winAndOverCard
)

// card is what lies over the board after a win or the last move.
type card struct {
	kind    cardKind
	appears time.Time
	guard   guard
	aside   bool // the player is looking at the board
}

// guard is the time during which a card ignores input.
type guard struct{ from, until time.Time }

// holds is false also if the clock has been set back.
func (g guard) holds(now time.Time) bool { return !now.Before(g.from) && now.Before(g.until) }

func (c *card) shows() bool { return c.kind != noCard && !c.aside }

func (g *gameScreen) updateCard(change play.Change) {
	kind, delay := noCard, winDelay
	switch won, over := g.Session.JustWon() && !g.auto.on, g.Session.Game().Over(); {
	case over && change.Kind == play.Blocked:
		return
	case won && over:
		kind = winAndOverCard
	case won:
		kind = winCard
	case over:
		kind, delay = overCard, overDelay
	}
	if g.tempo() == 0 || change.Kind == play.Dealt {
		delay = 0
	}
	now := g.Now()
	g.card = card{kind: kind, appears: now.Add(delay), guard: guard{now, now.Add(delay + cardGuard)}}
}

func (g *gameScreen) handleOnCard(intent ui.Intent) bool {
	g.swipe = swipe{}
	switch now, guard := g.Now(), &g.card.guard; {
	case guard.holds(now):
		g.top().surface.Handle(ui.Intent{Kind: ui.PointerCancel}, now)
		// A run of moves lasts until the player has seen the card, and must not move its focus.
		if intent.Kind == ui.Go && !intent.Repeat && guard.until.Sub(now) < movePause {
			guard.until = now.Add(movePause)
		}
	case intent.Repeat:
	case intent.Kind == ui.Back:
		g.putCardAside()
	default:
		return g.handleShortcut(intent)
	}
	return true
}

// putCardAside is Keep going, where the game can go on.
func (g *gameScreen) putCardAside() {
	g.Session.KeepGoing()
	if g.card.aside = true; g.card.kind == winCard {
		g.card = card{}
	}
}

func (g *gameScreen) putWinCardAway() {
	if g.card.kind == winCard {
		g.putCardAside()
	}
}

func (g *gameScreen) recallCard() { g.card.aside, g.card.appears = false, g.Now() }

func (g *gameScreen) cardNode(board ui.Rect) *ui.Node {
	if !g.card.shows() {
		return nil
	}
	const pad, width = 20, 300
	title, content := g.cardContent()
	top := aligned(ui.Middle, heading(title, 26))
	top.Pad = ui.Pad(22, 0) // clear of the close button
	body := column(gap, append([]*ui.Node{top}, content...)...)
	body.Fill, body.Pad = theme.Page, ui.Pad(pad, pad)
	g.floating(body, max(min(board.W-40, width), 270), board.Center())

	dismiss := iconButton("card-aside", g.T("See the board"), ui.IconClose, g.putCardAside)
	dismiss.Fill, dismiss.Icon.Ink, dismiss.Icon.Size = theme.NoInk, theme.SoftText, 16
	dismiss.Rect = ui.Rect{X: body.Rect.Right() - controlHeight - 2, Y: body.Rect.Y + 2, W: controlHeight, H: controlHeight}
	veil := &ui.Node{ID: "veil", Rect: board.Inset(ui.Pad(-1, -1)), Fill: theme.Page, Opacity: 0.55, Radius: 4}

	n := free(body.Rect, veil, body, dismiss)
	n.ID, n.Role, n.Label, n.Appeared = "card", ui.RoleDialog, title, g.card.appears
	return n
}

func (g *gameScreen) cardContent() (title string, content []*ui.Node) {
	game := g.Session.Game()
	state, target := game.State(), game.Rules().Target.String()
	if g.card.kind == winCard {
		return g.T("You win!"), []*ui.Node{
			cardFacts(g.T("Score: {0}", g.Number(state.Score)), g.N("{1} in {0} move|{1} in {0} moves", state.Moves, target)),
			primary(button("keep-going", g.T("Keep going"), g.putCardAside)),
			button("card-new-game", g.T("New game"), g.Session.NewGame),
		}
	}
	title, facts := g.T("No moves left"), g.factsOf(state)
	switch {
	case g.card.kind == winAndOverCard:
		title, facts = g.T("You win!"), g.T("You made {0} with the last move. No moves are left.", target)
	case !state.Board.Stuck():
		title, facts = g.T("Game over"), g.T("A game ends at {0} moves. Your score stands.", g.Number(int64(state.Moves)))
	}
	score := g.T("Score: {0}", g.Number(state.Score))
	if g.Session.NewBest() {
		score = g.T("New best: {0}", g.Number(state.Score))
	}
	return title, []*ui.Node{
		cardFacts(score, facts),
		primary(button("play-again", g.T("Play again"), g.Session.NewGame)),
		evenRow(button("card-review", g.T("Review"), g.reviewCurrent), button("card-share", g.T("Share"), g.shareCurrent)),
	}
}

func cardFacts(score, facts string) *ui.Node {
	n := column(2, aligned(ui.Middle, bold(score, 17, theme.Accent)), aligned(ui.Middle, note(facts)))
	n.Pad.Bottom = 6
	return n
}
