package screens

import (
	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/play/daily"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// build puts the controls above and below the board, or beside it, whichever
// leaves the board larger.
func (g *gameScreen) build() *ui.Node {
	room := g.viewport.Safe.Inset(ui.Pad(g.margin(), g.margin()))
	size := g.board.Board.Size()
	upright, sideways := g.planUpright(size, room), planSideways(size, room, max(190, min(room.W*0.34, 280)))
	board := g.boardNode(&g.board)
	board.Help = g.T("Arrow keys move the tiles.") + " " + board.Help
	if g.card.aside {
		board.Action = g.recallCard
	}
	var before, after *ui.Node
	if upright.board.W >= sideways.board.W {
		board.Rect = upright.board
		before, after = g.layout.Place(g.above(upright.head), upright.head), g.layout.Place(g.below(upright.foot.W), upright.foot)
	} else {
		board.Rect = sideways.board
		before = g.layout.Place(g.beside(sideways.panel), sideways.panel)
	}
	root := free(g.viewport.Bounds, before, board, g.moveButtons(board.Rect), after, g.hintNode(board.Rect), g.cardNode(board.Rect))
	if g.gained > 0 {
		root.Children = append(root.Children, g.gainNode(root.Find("score")))
	}
	return root
}

// gainNode rises from the top of the score, where no layout has words or buttons.
func (g *gameScreen) gainNode(score *ui.Node) *ui.Node {
	label := score.Children[0].Rect
	return &ui.Node{
		Gain: &ui.Gain{Text: "+" + g.Number(g.gained), At: g.gainedAt},
		Rect: ui.Rect{X: label.X, Y: label.Y - 13, W: label.W, H: 13},
	}
}

type uprightPlan struct{ head, board, foot ui.Rect }

func (g *gameScreen) planUpright(size core.Size, room ui.Rect) uprightPlan {
	const leastGap, mostGap, leastWidth = 10, 48, 340
	head, foot := 58.0+16+controlHeight, float64(controlHeight)
	if room.H < 540 {
		head = 48 + gap + controlHeight
	}
	if width := min(room.W, leastWidth); g.layout.TextScale > 1 {
		head = max(head, gap+g.layout.Height(g.above(ui.Rect{W: width, H: room.H}), width))
		foot = g.layout.Height(g.below(width), width)
	}
	board := ui.FitBoard(size, room.Inset(ui.Insets{Top: head + leastGap, Bottom: foot + leastGap}))
	spare := room.H - head - board.H - foot
	between := max(leastGap, min(spare/2-12, mostGap))
	all := room.Centered(max(board.W, min(room.W, leastWidth)), head+board.H+foot+2*between)
	board.Y = all.Y + head + between
	return uprightPlan{
		head:  ui.Rect{X: all.X, Y: all.Y, W: all.W, H: head},
		board: board,
		foot:  ui.Rect{X: all.X, Y: all.Bottom() - foot, W: all.W, H: foot},
	}
}

type sidewaysPlan struct{ board, panel ui.Rect }

// planSideways puts a panel of a width to the right of the board.
func planSideways(size core.Size, room ui.Rect, width float64) sidewaysPlan {
	const leastHeight = 350
	between := max(14, min(room.W*0.035, 36))
	board := ui.FitBoard(size, room.Inset(ui.Insets{Right: width + between}))
	all := room.Centered(board.W+between+width, max(board.H, min(room.H, leastHeight)))
	board.X = all.X
	return sidewaysPlan{board, ui.Rect{X: all.Right() - width, Y: all.Y, W: width, H: all.H}}
}

func (g *gameScreen) above(rect ui.Rect) *ui.Node {
	title := heading("2048", min(46, rect.W*0.135))
	title.Text.Size = min(title.Text.Size, (rect.H-controlHeight-gap)/1.35)
	scores := g.scores()
	scores.Width = min(max(rect.W*0.56, 170), 230)
	scores.MinHeight = min(58, rect.H-controlHeight-gap)
	return column(0, row(gap, grow(title), scores), spring(), row(12, grow(centred(column(0, g.tagline()))), g.newGameButton()))
}

// below keeps Undo in its place when Redo appears, so that it can be tapped again and again.
func (g *gameScreen) below(width float64) *ui.Node {
	redo := g.redoButton()
	if redo == nil {
		return tight(evenRow(g.undoButton(), g.hintButton(), g.menuButton()))
	}
	undo := g.undoButton()
	undo.Width = (width - 2*gap) / 3
	return row(gap, undo, grow(redo), iconOnly(g.hintButton()), iconOnly(g.menuButton()))
}

func (g *gameScreen) beside(rect ui.Rect) *ui.Node {
	title, scores := heading("2048", 50), g.scores()
	if scores.MinHeight = 58; rect.H < 350 {
		title.Text.Size, title.Text.Align, scores.MinHeight = 22, ui.Middle, 48 // clear of the gain
	}
	return column(gap, title, scores, g.newGameButton(), grow(column(0, g.tagline())),
		evenRow(g.undoButton(), g.hintButton()), evenRow(g.redoButton(), g.menuButton()))
}

func (g *gameScreen) scores() *ui.Node {
	score := figure(g.T("SCORE"), g.Number(g.Session.Game().State().Score))
	score.ID = "score"
	return tight(evenRow(score, figure(g.T("BEST"), g.Number(g.Session.Best()))))
}

// tagline is the one line under the title. It gives way to whatever matters more.
func (g *gameScreen) tagline() *ui.Node {
	game := g.Session.Game()
	if waiting := g.hint.waiting || g.auto.on; waiting && g.Thinker.Status().Loading {
		return g.loadingAI()
	}
	if _, ok := g.Session.PutAside(); ok && !g.hint.waiting && !g.auto.on {
		back := withIcon(ui.IconBack, button("bring-back", g.T("Previous game"), g.bringBack))
		back.Fill, back.Justify = theme.NoInk, ui.Start
		return back
	}
	day, isDaily := daily.DayOf(game.Record())
	line := g.T("Join the tiles, get to {0}.", game.Rules().Target.String())
	switch {
	case g.auto.on:
		line = g.T("Any input stops the AI.")
	case g.hint.waiting:
		line = g.T("Thinking…")
	case g.cannotSave:
		line = g.T("This game is not being saved.")
	case game.Over():
		line = g.T("No moves left")
	case !play.ModeOf(game.Record()).Counts || game.Notes.Autoplayed:
		line = g.T("This game sets no records.")
	case isDaily:
		line = dotted(g.T("Daily challenge"), g.Date(day.Start()))
	case game.Won():
		line = g.T("Next goal: {0}.", (game.State().Board.Top() + 1).String())
	}
	return text(line, 14, theme.SoftText)
}

func (g *gameScreen) newGameButton() *ui.Node {
	n := primary(button("new-game", g.T("New game"), g.Session.NewGame))
	n.Pad = ui.Pad(18, 0)
	return n
}

func (g *gameScreen) undoButton() *ui.Node {
	return enabledIf(g.Session.Game().State().Moves > 0, withIcon(ui.IconUndo, button("undo", g.T("Undo"), func() { g.Session.Undo() })))
}

func (g *gameScreen) redoButton() *ui.Node {
	game := g.Session.Game()
	return onlyIf(g.offersRedo, enabledIf(game.State().Moves < game.Len(), withIcon(ui.IconRedo, button("redo", g.T("Redo"), func() { g.Session.Redo() }))))
}

func (g *gameScreen) menuButton() *ui.Node {
	return withIcon(ui.IconMenu, button("menu", g.T("Menu"), g.openMenu))
}

func (g *gameScreen) hintButton() *ui.Node {
	return enabledIf(!g.Session.Game().Over(), withIcon(ui.IconBulb, button("hint", g.T("Hint"), g.askForHint)))
}
