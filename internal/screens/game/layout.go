package game

import (
	"cmp"

	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// The height of the scores, where there is room and where there is little.
const tallScores, shortScores = 60, 48

// Build puts the controls above and below the board, or beside it, whichever
// leaves the board larger. A card takes its room from the board and never covers it.
func (g *Screen) Build(frame *widget.Frame) *ui.Node {
	move := g.move
	if g.card.shows() {
		move = nil
	}
	board := g.board.Node(g.hint.Reason.Marks.Before, move)
	if g.card.kind == winCard {
		board.Spotlit = g.current.Game().Rules().Target
	}
	scoreLabel := widget.FigureLabel(g.Words.T("SCORE"))
	upright := g.planUpright(frame)
	sideways, panel := frame.BoardBesidePanel(g.board.Size(), max(190, min(frame.Room().W*0.34, 280)))
	var before, after *ui.Node
	if upright.board.W >= sideways.W {
		if g.card.shows() {
			upright = g.withRoomForCard(frame, upright)
		}
		board.Rect = upright.board
		before = frame.Layout.Place(g.above(frame, upright.head, scoreLabel), upright.head)
		after = frame.Layout.Place(g.below(frame, upright.foot.W), upright.foot)
	} else {
		const widePanel = 250 // for a card, or a hint that would not fit otherwise
		if panel.W < widePanel && (g.card.shows() || g.hint.shows && !fits(frame, g.beside(frame, panel, scoreLabel), panel)) {
			sideways, panel = frame.BoardBesidePanel(g.board.Size(), widePanel)
		}
		board.Rect = sideways
		before = frame.Layout.Place(g.beside(frame, panel, scoreLabel), panel)
	}
	screen := widget.Free(frame.Viewport.Bounds, before, board, g.board.UnseenArrows(board.Rect, move), after,
		g.board.Overlay(frame, board.Rect), g.gainNode(scoreLabel.Rect))
	if g.card.shows() {
		asDialog(screen)
	}
	return screen
}

type uprightPlan struct{ head, board, foot ui.Rect }

// The gap above and below an upright board.
const minGap, maxGap = 10, 90

// planUpright plans the screen as it is during play.
func (g *Screen) planUpright(frame *widget.Frame) uprightPlan {
	const minWidth = 340
	room := frame.Room()
	head, foot := tallScores+12.0+widget.ControlHeight, float64(widget.ControlHeight)
	if room.H < 540 {
		head = shortScores + widget.Gap + widget.ControlHeight
	}
	if g.board.HasArrows() {
		foot += widget.ControlHeight + widget.Gap
	}
	if g.hasPowerUps() {
		foot += widget.ControlHeight + widget.Gap
	}
	if width := min(room.W, minWidth); frame.Layout.TextScale > 1 && !g.card.shows() {
		above := g.above(frame, ui.Rect{W: width, H: room.H}, widget.FigureLabel(g.Words.T("SCORE")))
		head = max(head, widget.Gap+frame.Layout.Height(above, width))
		foot = frame.Layout.Height(g.below(frame, width), width)
	}
	if g.hint.shows { // a long hint takes the gap above it first, and then room from the board
		head = max(head, shortScores+widget.Gap/2+frame.Layout.Height(g.hintLine(), min(room.W, minWidth)))
	}
	board := ui.FitBoard(g.board.Size(), room.Inset(ui.Insets{Top: head + minGap, Bottom: foot + minGap}))
	between := min((room.H-head-board.H-foot)/2, maxGap)
	all := room.Centered(max(board.W, min(room.W, minWidth)), head+board.H+foot+2*between)
	board.Y = all.Y + head + between
	return uprightPlan{
		head:  ui.Rect{X: all.X, Y: all.Y, W: all.W, H: head},
		board: board,
		foot:  ui.Rect{X: all.X, Y: all.Bottom() - foot, W: all.W, H: foot},
	}
}

// withRoomForCard lifts the board, and shrinks it if it must. The scores and the last
// row of buttons stay where they were.
func (g *Screen) withRoomForCard(frame *widget.Frame, plan uprightPlan) uprightPlan {
	width, bottom := plan.foot.W, plan.foot.Bottom()
	plan.head.H = min(tallScores, plan.head.H-widget.Gap-widget.ControlHeight)
	plan.head.H = frame.Layout.Height(g.above(frame, plan.head, widget.FigureLabel(g.Words.T("SCORE"))), width)
	top := plan.head.Bottom() + minGap
	room := max(0, bottom-top-minGap-frame.Layout.Height(g.below(frame, width), width))
	plan.board = ui.FitBoard(g.board.Size(), ui.Rect{X: plan.board.X, W: plan.board.W, H: min(plan.board.H, room)})
	plan.board.Y = top + (room-plan.board.H)/3 // the card has the other two thirds around it
	plan.foot.Y = plan.board.Bottom() + minGap
	plan.foot.H = bottom - plan.foot.Y
	return plan
}

func (g *Screen) above(frame *widget.Frame, rect ui.Rect, scoreLabel *ui.Node) *ui.Node {
	firstLine := rect.H - widget.ControlHeight - widget.Gap
	second := widget.Row(12, widget.Grow(widget.Centred(widget.Column(0, g.status()))), g.newGameButton())
	switch {
	case g.card.shows():
		second, firstLine = nil, rect.H
	case g.hint.shows:
		second = g.hintLine()
		firstLine = min(firstLine, rect.H-widget.Gap/2-frame.Layout.Height(second, rect.W))
	}
	firstLine = min(firstLine, tallScores)
	title := g.title(min(rect.W*0.115, firstLine/1.35), ui.Start)
	scores := g.scores(scoreLabel, firstLine)
	scores.Width = min(max(rect.W*0.62, 180), 260)
	return widget.Column(0, widget.Row(widget.Gap, widget.Grow(title), scores), widget.Spacer(), second)
}

func (g *Screen) below(frame *widget.Frame, width float64) *ui.Node {
	const minWidthForSound = 320
	row := widget.Tight(widget.EvenRow(g.undoButton(frame), g.coachButton(frame), g.menuButton(frame)))
	if width >= minWidthForSound*max(1, frame.Layout.TextScale) { // elsewhere, Settings has the switch
		row.Children = append(row.Children, g.soundButton())
	}
	if g.card.shows() {
		return g.cardNode(frame, row)
	}
	return widget.Column(widget.Gap, g.board.Arrows(g.move), g.board.PowerBar(frame, width), row)
}

func (g *Screen) beside(frame *widget.Frame, rect ui.Rect, scoreLabel *ui.Node) *ui.Node {
	title, scores := g.title(44, ui.Start), g.scores(scoreLabel, tallScores)
	const roomy = 540
	switch {
	case rect.H < 350:
		title, scores = g.title(22, ui.Middle), g.scores(scoreLabel, shortScores) // clear of the gain
	case rect.H >= roomy:
		scores = g.scores(scoreLabel, 76)
	}
	unseenTitle := &ui.Node{Role: ui.RoleHeading, Label: g.Words.Title()} // only a screen reader finds it
	buttons := widget.Column(widget.Gap,
		widget.EvenRow(g.undoButton(frame), g.coachButton(frame)),
		widget.Row(widget.Gap, widget.Grow(g.menuButton(frame)), g.soundButton()))
	if g.hasPowerUps() {
		last := widget.Tight(widget.Row(widget.Gap, widget.Grow(g.coachButton(frame)), widget.Grow(g.menuButton(frame)), g.soundButton()))
		buttons = widget.Column(widget.Gap, widget.OnlyIf(!g.card.shows(), g.board.PowerBar(frame, rect.W)), last)
	}
	if g.card.shows() {
		if rect.H < 440 {
			title = unseenTitle
		}
		if rect.H < 350 {
			buttons = widget.Tight(widget.EvenRow(g.undoButton(frame), g.coachButton(frame), g.menuButton(frame)))
		}
		return widget.Column(widget.Gap, title, scores, widget.Grow(g.cardNode(frame, buttons)))
	}
	showsKeys := rect.H >= roomy && (g.needsKeys || g.hasPowerUps()) && !g.board.HasArrows()
	middle := widget.Column(widget.Gap, g.status(), widget.OnlyIf(showsKeys, g.keys.summary(g.Stack.Device(), g.hasPowerUps())))
	spacing := float64(widget.Gap)
	if rect.H < 410 && g.board.HasArrows() { // the arrows take the title's room
		title = unseenTitle
		middle = cmp.Or(g.counter(22, ui.Middle), middle) // a clock matters more than the status line
		spacing, buttons.Gap = 4, 4
	}
	newGame := g.newGameButton()
	if g.hint.shows {
		newGame, middle = nil, widget.Column(0, g.hintLine())
	}
	under := func(title *ui.Node) *ui.Node {
		return widget.Column(spacing, title, scores, newGame, widget.Grow(middle), g.board.Arrows(g.move), buttons)
	}
	if line := tagline(g.Words); line != nil && title != unseenTitle {
		if panel := under(widget.Column(0, title, line)); fits(frame, panel, rect) {
			return panel
		}
	}
	if panel := under(title); !g.hint.shows || fits(frame, panel, rect) {
		return panel
	}
	return under(unseenTitle) // a long hint takes the title's room
}

func fits(frame *widget.Frame, n *ui.Node, rect ui.Rect) bool {
	return frame.Layout.Height(n, rect.W) <= rect.H
}
