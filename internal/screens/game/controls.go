package game

import (
	"cmp"

	"twenty48/internal/library"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// scores is the score, which is the largest figure on the screen, and the best beside it.
func (g *Screen) scores(scoreLabel *ui.Node, height float64) *ui.Node {
	w := g.Words
	loud := widget.Bold(w.Number(g.current.Game().State().Score), max(19, min(height*0.44, height-30)), theme.Text)
	quiet := widget.Bold(cmp.Or(w.Best(g.current.Library(), g.current.Game().Rules()), w.Number(0)), 17, theme.SoftText)
	quiet.MinHeight = loud.Text.LineHeight() // which keeps the labels level
	score, best := widget.FigureUnder(scoreLabel, loud), widget.FigureUnder(widget.FigureLabel(w.T("BEST")), quiet)
	n := widget.Tight(widget.EvenRow(score, best))
	score.ID, score.Grow, score.MinHeight = "score", 1.3, height
	best.ID, best.Lit = "best", g.passedBestAt
	return n
}

// gainNode is the points just scored. They rise from the score's label, above
// which no layout has words or buttons.
func (g *Screen) gainNode(label ui.Rect) *ui.Node {
	if g.gained == 0 {
		return nil
	}
	return &ui.Node{
		Gain: &ui.Gain{Text: "+" + g.Words.Number(g.gained), At: g.gainedAt},
		Rect: ui.Rect{X: label.X, Y: label.Y - 13, W: label.W, H: 13},
	}
}

func (g *Screen) newGameButton() *ui.Node {
	n := widget.Button("new-game", g.Words.T("New game"), g.current.NewGame)
	n.Pad = ui.Pad(16, 0)
	return n
}

// footButton is one of the three that stay in their places. Large text needs the room of its icon.
func footButton(frame *widget.Frame, id, label string, shape ui.Shape, action func()) *ui.Node {
	if frame.Layout.TextScale <= 1 {
		return widget.ButtonWithIcon(id, label, shape, action)
	}
	n := widget.Button(id, label, action)
	n.Pad = ui.Pad(widget.Gap, 0)
	return n
}

// allowsUndo reports whether the player has left Undo and Redo switched on.
func (g *Screen) allowsUndo() bool { return g.Looks.Settings().Undo != library.Off }

func (g *Screen) hasPowerUps() bool { return g.current.Game().Rules().PowerUps }

// undoButton is nil where undo is switched off, or is one of the power-ups.
func (g *Screen) undoButton(frame *widget.Frame) *ui.Node {
	n := footButton(frame, "undo", g.Words.T("Undo"), ui.IconUndo, func() { g.current.Undo() })
	return widget.OnlyIf(g.allowsUndo() && !g.hasPowerUps(), widget.EnabledIf(g.current.CanUndo(), n))
}

// coachButton asks for a hint, or for a review once the game is over.
func (g *Screen) coachButton(frame *widget.Frame) *ui.Node {
	if g.current.Over() {
		return footButton(frame, "card-review", g.Words.T("Review"), ui.IconSearch, func() { g.replays.Review(g.current.Game().Notes.ID) })
	}
	return widget.EnabledIf(!g.board.Hidden() && g.current.CanMove(), footButton(frame, "hint", g.Words.T("Hint"), ui.IconBulb, g.askForHint))
}

// menuButton trades its icon for a dot while the menu has something new.
func (g *Screen) menuButton(frame *widget.Frame) *ui.Node {
	const dotSide = 8
	w := g.Words
	if !g.links.MenuHasNews() {
		return footButton(frame, "menu", w.T("Menu"), ui.IconMenu, g.openMenu)
	}
	dot := widget.Centred(widget.Column(0, &ui.Node{ID: "menu-dot", Fill: theme.Wrong, Radius: dotSide, Box: ui.Box{MinHeight: dotSide}}))
	dot.Width = dotSide
	n := widget.Button("menu", w.T("Menu"), g.openMenu)
	n.Children, n.Pad, n.Help = append(n.Children, dot), ui.Pad(widget.Gap, 0), w.T("There is something new today.")
	return n
}

func (g *Screen) soundIsOn() bool { return g.Looks.Settings().Sound == library.On }

func (g *Screen) soundButton() *ui.Node {
	label, shape, other := g.Words.T("Turn sound on"), ui.IconMuted, library.On
	if g.soundIsOn() {
		label, shape, other = g.Words.T("Turn sound off"), ui.IconSound, library.Off
	}
	return widget.IconButton("sound", label, shape, func() {
		g.Looks.Change(library.Settings{Sound: other})
		if other == library.On {
			g.Devices.PlayChime()
		}
	})
}
