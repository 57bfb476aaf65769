package game

import (
	"twenty48/core"
	"twenty48/internal/edition"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// status is the line under the title, unless a moment has its place. While the player may
// want a move or the previous game back, or has never scored, it is the second line of a
// button that offers that.
func (g *Screen) status() *ui.Node {
	if g.WaitsForAI() && g.ai.Loading() {
		return g.ai.Progress()
	}
	line := g.statusText()
	switch lib := g.current.Library(); {
	case g.WaitsForAI():
	case g.board.Offer() != "" && !g.board.Hidden():
		offer := widget.Text(g.board.Offer(), 14, theme.Text)
		offer.ID, offer.Text.Bold = "offer", true
		return offer
	case g.moment.text != "":
		return g.momentLine()
	case g.offersRedo && g.allowsUndo():
		return widget.EnabledIf(g.current.CanRedo(), offer("redo", ui.IconRedo, g.Words.T("Redo"), line, func() { g.current.Redo() }))
	case g.current.OffersPrevious():
		return offer("bring-back", ui.IconBack, g.Words.T("Previous game"), line, g.previousGame)
	case lib.IsNewcomer() && g.current.Mode().Own && !lib.Learning().Begun && g.Words.Edition.Shows(edition.Learn):
		return offer("first-lesson", ui.IconCap, g.Words.T("New? Take a lesson"), line, g.links.OpenFirstLesson)
	}
	return widget.Text(line, 14, theme.SoftText)
}

func (g *Screen) previousGame() {
	if id, ok := g.current.Previous(); ok {
		g.current.Resume(id, g.ShowBoard)
	}
}

// offer is a quiet button with the status as its second line.
func offer(id string, shape ui.Shape, label, line string, action func()) *ui.Node {
	icon := widget.Icon(shape, theme.Text)
	icon.Icon.Size = 14
	content := widget.Centred(widget.Column(0,
		widget.Tight(widget.Row(4, icon, widget.Grow(widget.Bold(label, 14, theme.Text)))),
		widget.OneLine(widget.Note(line))))
	button := widget.Pressable(id, label, action, content)
	button.Help, button.Radius = line, widget.Corner
	return button
}

// statusText is the mode's line, unless something else matters more.
func (g *Screen) statusText() string {
	w, game := g.Words, g.current.Game()
	switch {
	case g.auto.on:
		return w.T("Any input stops the AI.")
	case g.hint.waiting:
		return w.T("Thinking…")
	case g.Notices.CannotSave():
		return w.T("This game is not being saved.")
	case g.current.Paused():
		return w.T("Paused")
	case g.current.Library().IsNewcomer() && g.current.Mode().Own && !game.Notes.Assisted && g.hasUsualGoal():
		return g.howToMove()
	}
	return g.current.Status(w)
}

// hasUsualGoal reports whether "Get to 2048" says all that a newcomer needs to know.
func (g *Screen) hasUsualGoal() bool {
	rules := g.current.Game().Rules()
	return g.current.Mode().Offered == nil && rules.Merge() == core.Doubles && rules.Dealer != core.Hostile && rules.MoveLimit == 0 && !session.HasClock(rules)
}

func (g *Screen) howToMove() string {
	w, target := g.Words, g.current.Game().Rules().Target.String()
	switch g.Stack.Device() {
	case ui.Touch:
		return w.T("Swipe to move. Get to {0}.", target)
	case ui.Gamepad:
		return w.T("Move with the d-pad. Get to {0}.", target)
	default:
		return w.T("Move with ← ↑ ↓ →. Get to {0}.", target)
	}
}
