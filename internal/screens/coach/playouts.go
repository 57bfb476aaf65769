package coach

import (
	"time"

	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/screens/boardview"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// The first move is the one that matters, so the boards rest before and after it.
const (
	firstMovePace = 1100 * time.Millisecond
	playOutPace   = 450 * time.Millisecond
)

// playOuts is the screen "Show what happens": two games side by side, one after each of
// two moves, and a figure from many such games.
type playOuts struct {
	*AI
	fork   coach.Fork
	cancel func()
	result *coach.PlayOuts // nil until the AI has answered

	sessions [2]*session.Session
	boards   [2]*boardview.View
	shown    int       // the number of moves that have been played
	due      time.Time // of the next one; zero if there is none
}

// ShowWhatHappens opens a screen that plays on from a game's position after each of two
// legal moves. It uses none of the game's coming tiles, and neither asks nor marks: the
// caller has named the better move already.
func (a *AI) ShowWhatHappens(game *core.Game, played, better core.Direction) {
	fork, err := coach.NewFork(game, played, better)
	if err != nil {
		a.Notices.Warn(a.Words.T("That cannot be used."), err)
		return
	}
	p := &playOuts{AI: a, fork: fork}
	for side := range p.sessions {
		p.sessions[side] = session.New(session.Replay(fork.Start), session.Clock{})
		p.boards[side] = boardview.NewReplay(a.Env, p.sessions[side], func() {})
		p.boards[side].Silent = true
	}
	a.Stack.Open(p)
	p.cancel = a.thinker.PlayOut(fork, func(result coach.PlayOuts) {
		p.result = &result
		p.restart()
		if a.Stack.Top() == p {
			a.Stack.Surface().Focus("") // so that it leaves the way back for the new button
		}
	})
}

// OnClose implements [screens.Closer].
func (p *playOuts) OnClose() { p.cancel() }

func (p *playOuts) restart() {
	for side, s := range p.sessions {
		s.Load(session.Replay(p.result.Examples[side]))
		s.Seek(0)
		s.Unpause() // a race's board would be hidden
	}
	p.shown, p.due = 0, p.Now().Add(firstMovePace)
}

// Tick implements [screens.Ticker].
func (p *playOuts) Tick(now time.Time) (changed bool, due time.Time) {
	if p.due.IsZero() || now.Before(p.due) {
		return false, p.due
	}
	p.shown++
	p.sessions[0].Forward()
	p.sessions[1].Forward()
	switch {
	case !p.sessions[0].CanRedo() && !p.sessions[1].CanRedo():
		p.due = time.Time{}
	case p.shown == 1:
		p.due = now.Add(firstMovePace)
	default:
		p.due = now.Add(playOutPace)
	}
	return true, p.due
}

// Build implements [screens.Screen].
func (p *playOuts) Build(frame *widget.Frame) *ui.Node {
	const maxSide, restOfPage = 340, 330
	w, room := p.Words, frame.Room()
	side := min(maxSide, (room.W-widget.Gap)/2, max(130, room.H-restOfPage))
	height := ui.FitBoard(p.boards[0].Size(), ui.Rect{W: side, H: side}).H
	games := widget.Tight(widget.EvenRow(p.game(0, height), p.game(1, height)))
	if p.result == nil {
		return frame.Page(w.T("Show what happens"), games, p.Waiting())
	}
	again := widget.FocusedFirst(widget.ButtonWithIcon("again", w.T("Watch again"), ui.IconPlay, p.restart))
	return frame.Page(w.T("Show what happens"), games, p.figure(), again)
}

// game is one of the two boards, under its first move.
func (p *playOuts) game(side int, height float64) *ui.Node {
	w, first, game := p.Words, p.fork.Moves[side], p.sessions[side].Game()
	board := p.boards[side].Node(nil, nil)
	board.ID, board.Role, board.Label, board.Help = "after-"+first.String(), ui.RoleImage, w.Board(game.State().Board), ""
	board.MinHeight = height
	caption := w.N("{0} move|{0} moves", game.State().Moves)
	if game.State().Board.Stuck() {
		caption = w.T("No moves left")
	}
	return widget.Column(4, p.title(first), board, widget.Aligned(ui.Middle, widget.OneLine(widget.Note(caption))))
}

func (p *playOuts) title(first core.Direction) *ui.Node {
	name := widget.Bold(p.Words.T("Go {0}", p.Words.Direction(first)), widget.BodySize, theme.Text)
	return widget.Tight(widget.Centred(widget.Row(4, widget.Icon(ui.Arrow(first), theme.Text), name)))
}

// figure says how often the event came about after each move.
func (p *playOuts) figure() *ui.Node {
	w, result := p.Words, p.result
	event := w.N("The board is stuck within {0} move|The board is stuck within {0} moves", result.Moves)
	switch result.Event {
	case coach.GameLost:
	case coach.CornerLost:
		event = w.N("The largest tile has no corner after {0} move|The largest tile has no corner after {0} moves", result.Moves)
	case coach.TileMade:
		event = w.N("The tile {1} is made within {0} move|The tile {1} is made within {0} moves", result.Moves, p.fork.Start.Start.Top().Next().String())
	}
	heading := widget.Aligned(ui.Middle, widget.Paragraph(event))
	heading.Text.Bold = true
	share := func(side int) *ui.Node {
		value := float64(result.Counts[side]) / coach.PlayOutGames
		number := widget.Aligned(ui.Middle, widget.Bold(w.WholePercent(value), 24, theme.Text))
		number.Label = session.Dotted(w.T("Go {0}", w.Direction(p.fork.Moves[side])), number.Text.Value)
		ink := theme.Accent
		if isMore := result.Counts[side] > result.Counts[1-side]; result.Differ {
			ink = theme.Wrong
			if isMore == (result.Event == coach.TileMade) {
				ink = theme.Right
			}
		}
		return widget.Column(4, number, widget.BarIn(ink, value))
	}
	shares := widget.Tight(widget.EvenRow(share(0), share(1)))
	shares.Gap = 3 * widget.Gap
	n := widget.Chip(widget.Column(widget.Gap,
		widget.OnlyIf(!result.Differ, widget.Aligned(ui.Middle, widget.Paragraph(w.T("These games show no clear difference.")))),
		heading, shares,
		widget.Aligned(ui.Middle, widget.Note(w.T("From {0} games after each move, on random tiles, by an AI that sometimes slips.", w.Number(coach.PlayOutGames))))),
		ui.Pad(12, 12))
	n.ID, n.Role = "figure", ui.RoleStatus
	return n
}
