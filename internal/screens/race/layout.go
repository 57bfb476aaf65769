package race

import (
	"cmp"
	"strings"

	"twenty48/core"
	"twenty48/internal/race"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// playPage puts the rival above the player's board or beside it, whichever leaves that larger.
func (s *screen) playPage(frame *widget.Frame) *ui.Node {
	const minWidth, gap = 340, 10
	room, move := frame.Room(), s.mover()
	board := s.board.Node(nil, move)
	if s.Stopped { // its clock is paused for good, which is no reason to hide it
		board = widget.StillBoard(s.player.Board, 0)
		board.Label = s.Words.Board(s.player.Board)
	}
	head := widget.Column(widget.Gap, s.header(), s.rivalStrip(max(52, min(room.H*0.115, 120))))

	width := min(room.W, minWidth)
	foot := s.foot(frame, width)
	upright := ui.FitBoard(s.board.Size(), room.Inset(ui.Insets{Top: frame.Layout.Height(head, width) + gap, Bottom: frame.Layout.Height(foot, width) + gap}))
	sideways, panel := frame.BoardBesidePanel(s.board.Size(), max(230, min(room.W*0.36, 380)))
	var page *ui.Node
	if upright.W >= sideways.W {
		page = frame.Layout.Place(widget.Column(gap, head, widget.Grow(board), foot), room.Centered(max(upright.W, width), room.H))
	} else {
		board.Rect, foot = sideways, s.foot(frame, panel.W)
		side := widget.Column(widget.Gap, s.header(), s.rivalCard(panel.W-2*cardPad), widget.Spacer(), foot)
		if frame.Layout.Height(side, panel.W) > panel.H {
			side = widget.Column(widget.Gap, s.header(), s.lowRivalCard(), widget.Spacer(), foot)
		}
		if frame.Layout.Height(side, panel.W) > panel.H && s.Player.Game().Rules().PowerUps {
			side = widget.Column(widget.Gap, s.header(), s.leadLine(), widget.Spacer(), foot)
		}
		page = widget.Free(frame.Viewport.Bounds, frame.Layout.Place(side, panel), board)
	}
	return widget.Free(frame.Viewport.Bounds, page, s.board.UnseenArrows(board.Rect, move), widget.OnlyIf(move != nil, s.board.Overlay(frame, board.Rect)))
}

// foot has the buttons, for a place of some width.
func (s *screen) foot(frame *widget.Frame, width float64) *ui.Node {
	move := s.mover()
	stop := widget.EnabledIf(move != nil, widget.Button("give-up", s.stopLabel(), s.askToStop))
	return widget.Column(widget.Gap, s.board.Arrows(move), widget.OnlyIf(move != nil, s.board.PowerBar(frame, width)),
		widget.Tight(widget.EvenRow(stop, widget.Button(widget.BackID, s.Words.T("Back"), s.Stack.Close))))
}

// header has the score, what there is to beat, and what is left of the time or the moves.
func (s *screen) header() *ui.Node {
	w, rules := s.Words, s.Player.Game().Rules()
	name, clock := widget.Heading(w.Title(), 22), s.clockText()
	if clock != "" {
		name = &ui.Node{Role: ui.RoleHeading, Label: w.Title()} // only a screen reader finds it
	}
	moves := s.movesOf(s.player)
	if s.Player.NeedsPowerUp() {
		moves = w.T("No moves left")
	}
	title := widget.Centred(widget.Column(0, name, widget.OnlyIf(clock != "", widget.Bold(clock, 22, theme.Text)), widget.Note(moves)))
	var goal *ui.Node
	if s.toBeat != nil {
		goal = widget.Figure(w.T("TO BEAT"), s.figure(rules, *s.toBeat))
	}
	return widget.Tight(widget.EvenRow(title, widget.Figure(w.T("SCORE"), w.Number(s.player.Score)), goal))
}

// figure is what counts of a finished game: its score, or its time to the target.
func (s *screen) figure(rules core.Rules, side race.Standing) string {
	if rules.Race && side.Won {
		return s.Words.Stopwatch(side.Time)
	}
	return s.Words.Number(side.Score)
}

// movesOf is the moves that a side has left, or has made if there is no limit.
func (s *screen) movesOf(side race.Standing) string {
	if limit := s.Player.Game().Rules().MoveLimit; limit > 0 {
		return s.Words.N("{0} move left|{0} moves left", limit-side.Moves)
	}
	return s.Words.N("{0} move|{0} moves", side.Moves)
}

// clockText is the time left or played, or "" if time is not one of the rules.
func (s *screen) clockText() string { return s.clockOf(s.player) }

func (s *screen) clockOf(side race.Standing) string {
	switch rules := s.Player.Game().Rules(); {
	case rules.TimeLimitMillis > 0:
		return s.Words.Countdown(max(0, session.Millis(rules.TimeLimitMillis)-side.Time))
	case rules.Race:
		return s.Words.Clock(side.Time)
	}
	return ""
}

const (
	cardPad   = 10
	tableLine = 24 // the height of a line of standings
)

// rivalStrip has the rival's board, so many units wide, beside the standings.
func (s *screen) rivalStrip(side float64) *ui.Node {
	if s.others != nil {
		return s.othersCard(side)
	}
	standings := widget.Centred(widget.Column(2, s.leadLine(), s.scoreBars()))
	return widget.Chip(widget.Tight(widget.Row(cardPad, s.rivalBoard(side), widget.Grow(standings))), ui.Pad(cardPad, widget.Gap))
}

// rivalCard has the rival's board under the standings.
func (s *screen) rivalCard(side float64) *ui.Node {
	if s.others != nil {
		return s.othersCard(side)
	}
	return widget.Chip(widget.Column(6, s.leadLine(), s.scoreBars(), s.rivalBoard(side)), ui.Pad(cardPad, cardPad))
}

// lowRivalCard is for a panel that is too low for the card and too narrow for the strip.
func (s *screen) lowRivalCard() *ui.Node {
	if s.others != nil {
		return s.othersCard(3 * tableLine)
	}
	lead := s.leadLine()
	lead.Text.OneLine = false
	top := widget.Tight(widget.Row(cardPad, s.rivalBoard(52), widget.Grow(widget.Centred(widget.Column(0, lead)))))
	return widget.Chip(widget.Column(4, top, s.scoreBars()), ui.Pad(cardPad, 6))
}

// othersCard has as many lines of standings as fit in the room of a rival's board.
func (s *screen) othersCard(side float64) *ui.Node {
	return widget.Chip(widget.Column(0, s.others(max(2, int(side/tableLine)))), ui.Pad(6, 6))
}

// rivalBoard is empty while the player's own is hidden, since the two may be the same.
func (s *screen) rivalBoard(side float64) *ui.Node {
	if s.Rival == nil {
		return nil
	}
	board := s.rival.Board
	if s.board.Hidden() && !s.Stopped || board.Size() != s.board.Size() {
		board, _ = core.NewBoard(s.board.Size()) // it is a board's size
	}
	n := widget.StillBoard(board, side)
	n.ID, n.Width, n.Label = "rival-board", side, s.name+". "+s.Words.Board(board)
	return n
}

func (s *screen) leadLine() *ui.Node {
	n := widget.Bold(s.lead(), widget.BodySize, theme.Text)
	n.ID = "lead"
	return n
}

// scoreBars measures both scores against the highest that is known.
func (s *screen) scoreBars() *ui.Node {
	if s.Rival == nil {
		return nil
	}
	full := max(1, s.player.Score, s.rival.Score)
	if s.toBeat != nil {
		full = max(full, s.toBeat.Score)
	}
	return widget.Column(2, s.scoreBar(s.Words.T("You"), s.player.Score, full, theme.Right), s.scoreBar(s.name, s.rival.Score, full, theme.Accent))
}

func (s *screen) scoreBar(name string, score, full int64, ink theme.Ink) *ui.Node {
	bar := widget.BarIn(ink, float64(score)/float64(full))
	bar.MinHeight = 8
	label := widget.OneLine(widget.Note(shortened(name)))
	points := widget.Aligned(ui.End, widget.OneLine(widget.Note(s.Words.Number(score))))
	label.Grow, points.Grow = 1.1, 0.65
	return widget.Tight(widget.Row(6, label, widget.Grow(widget.Centred(widget.Column(0, bar))), points))
}

// shortened cuts a name to what fits beside a bar.
func shortened(name string) string {
	const maxLength = 12
	if letters := []rune(name); len(letters) > maxLength {
		return strings.TrimSpace(string(letters[:maxLength-1])) + "…"
	}
	return name
}

// lead says who is ahead.
func (s *screen) lead() string {
	switch w, lead := s.Words, s.player.Score-s.rival.Score; {
	case s.Rival == nil:
		return cmp.Or(s.ownName, w.T("You go first"))
	case s.player.Over:
		return w.T("Your rival plays on…")
	case lead > 0:
		return w.T("You are {0} ahead", w.Number(lead))
	case lead < 0:
		return w.T("You are {0} behind", w.Number(-lead))
	default:
		return w.T("Neck and neck")
	}
}
