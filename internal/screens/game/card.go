package game

import (
	"time"

	"twenty48/internal/screens/dialog"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

const (
	// A card waits for the last move, and for the tile that wins, to be seen.
	endDelay = 250 * time.Millisecond
	winDelay = 600 * time.Millisecond
	// movePause is longer than the time between a fast player's moves.
	movePause = 250 * time.Millisecond
)

const cardTitleID = "card-title"

type cardKind int

const (
	noCard  cardKind = iota
	winCard          // the target is made, and the game can go on
	endCard
)

// card is the words and buttons that come below or beside the board after a win or the last move.
type card struct {
	kind    cardKind
	appears time.Time
	guard   dialog.Guard
}

func (c *card) shows() bool { return c.kind != noCard }

func (g *Screen) updateCard(change session.Change) {
	kind, won := noCard, g.current.JustWon()
	switch {
	case g.current.Over() && change.Kind == session.Blocked:
		return
	case g.current.Over():
		kind = endCard
	case won:
		kind = winCard
	}
	delay := endDelay
	switch {
	case g.Looks.Tempo() == 0 || change.Kind == session.Dealt:
		delay = 0
	case won:
		delay = winDelay
	}
	now := g.Now()
	g.card = card{kind: kind, appears: now.Add(delay), guard: dialog.NewGuard(now, delay+dialog.GuardTime)}
}

func (g *Screen) handleOnCard(intent ui.Intent) bool {
	g.board.Cancel()
	switch now, guard := g.Now(), &g.card.guard; {
	case guard.Holds(now):
		g.Stack.Surface().Handle(ui.Intent{Kind: ui.PointerCancel}, now)
		// A run of moves lasts until the player has seen the card, and must not move its focus.
		if intent.Kind == ui.Go && !intent.Repeat && guard.Until.Sub(now) < movePause {
			guard.Until = now.Add(movePause)
		}
	case intent.Repeat:
	case intent.Kind == ui.Back && g.card.kind == winCard:
		g.closeWinCard()
	default:
		return g.handleShortcut(intent)
	}
	return true
}

func (g *Screen) closeWinCard() {
	if g.card.kind == winCard {
		g.current.KeepGoing()
		g.card = card{}
	}
}

// cardNode is the card, above the buttons that the screen always has.
func (g *Screen) cardNode(frame *widget.Frame, buttons *ui.Node) *ui.Node {
	contentOf, titleSize := g.endContent, 28.0
	if g.card.kind == winCard {
		contentOf = g.winContent
	}
	if frame.Room().H < 540 {
		titleSize = 20
	}
	content := contentOf()
	title := widget.Aligned(ui.Middle, widget.Heading(content.title, titleSize))
	title.ID, title.Label = cardTitleID, content.title
	words := widget.Column(2, title)
	if content.ending != "" { // a screen reader says first that the game is over
		title.ID, title.Role = "", ui.RoleText
		words = widget.Column(2, &ui.Node{ID: cardTitleID, Role: ui.RoleHeading, Label: content.ending}, title)
	}
	for _, line := range content.lines {
		if line != "" {
			words.Children = append(words.Children, widget.Aligned(ui.Middle, widget.Note(line)))
		}
	}
	body := widget.Centred(widget.Column(titleSize/2, words, content.buttons(frame)))
	body.Appeared = g.card.appears
	return widget.Column(widget.Gap, widget.Grow(body), buttons)
}

// asDialog makes the whole screen the card's dialog, so that the focus goes to the card
// while the board and the other buttons stay within reach. The card's heading names it.
func asDialog(screen *ui.Node) {
	screen.ID, screen.Role = "card", ui.RoleDialog
	for n := range screen.All() {
		switch {
		case n.ID == cardTitleID:
			screen.Label = n.Label
		case n.Role == ui.RoleHeading:
			n.Role = ui.RoleNone
		}
	}
}
