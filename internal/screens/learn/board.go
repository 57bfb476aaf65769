package learn

import (
	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/screens"
	"twenty48/internal/screens/boardview"
	"twenty48/internal/screens/looks"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// Board is a game of its own with the coach's words under it. Each screen that plays
// has a copy.
type Board struct {
	Stack *screens.Stack
	Words *words.Words
	Looks *looks.Looks
	View  boardview.View
	// Observe is told of each move, as a session's observers are.
	Observe func(play.Change)

	reel  *play.Reel
	swipe boardview.Swipe
	hint  *core.Direction // the move that an arrow points out, until the board changes
}

// page is what a screen shows around its board.
type page struct {
	title            string
	corner           *ui.Node // at the end of the header; may be nil
	headline, detail string
	marked           []core.Cell
	buttons          []*ui.Node
	// move plays a move. It is nil while the screen waits for one of its buttons, and
	// directions then move the focus.
	move func(core.Direction)
}

func (b *Board) game() *core.Game { return b.reel.Game() }

func (b *Board) moves() int { return b.game().State().Moves }

func (b *Board) deal(game *core.Game) {
	b.reel = play.NewReel(game)
	b.seek(b.moves())
}

func (b *Board) seek(move int) { b.show(b.reel.Seek(move)) }

// move plays a move, and reports whether it moved anything.
func (b *Board) move(d core.Direction) bool {
	change := b.reel.Move(d)
	b.show(change)
	b.Observe(change)
	return change.Outcome.Moved
}

func (b *Board) undo() {
	if change, taken := b.reel.Back(); taken {
		b.show(change)
	}
}

func (b *Board) show(change play.Change) {
	if change.Kind != play.Blocked {
		b.hint = nil
		b.Stack.Surface().Focus("") // so that it goes to the button that matters now
	}
	b.View.Show(boardview.MotionOf(change))
	b.View.Narrate()
}

// handle turns directions and swipes into moves, unless move is nil, and reads the board
// out. It reports whether it has dealt with the intent.
func (b *Board) handle(intent ui.Intent, move func(core.Direction)) bool {
	switch {
	case b.View.ReadOut(intent, b.game()):
		return true
	case intent.IsPointer():
		if d, swiped := b.swipe.Track(intent); swiped && move != nil {
			move(d)
		}
		return false // buttons see the pointer too, and ignore a drag
	case intent.Kind != ui.Go:
		return false
	case move != nil && !intent.Repeat:
		move(intent.Direction)
	}
	return move != nil || intent.Repeat
}

func (b *Board) build(frame *widget.Frame, p page) *ui.Node {
	w, board := b.Words, widget.Marked(p.marked, b.View.Node())
	var arrows, unseenArrows, hint *ui.Node
	if b.Looks.Settings().Arrows == play.On {
		arrows = b.View.Arrows(p.move != nil, p.move)
	}
	header := frame.Header(p.title, p.corner)
	header.Gap = widget.Gap
	content := frame.BoardPage(header, board, nil, comment(frame, p), arrows, widget.EvenRow(p.buttons...))
	rect := ui.FitBoard(b.View.Board().Size(), board.Rect)
	if p.move != nil {
		board.Help = w.T("Arrow keys move the tiles.") + " " + board.Help
	}
	if p.move != nil && arrows == nil {
		unseenArrows = b.View.UnseenArrows(rect, p.move)
	}
	if b.hint != nil {
		hint = frame.MoveArrow(rect, *b.hint, w.T("Hint: go {0}.", w.Direction(*b.hint)), true)
	}
	return widget.Free(frame.Viewport.Bounds, content, unseenArrows, hint)
}

// comment has room for the longest text, so that the board stays put.
func comment(frame *widget.Frame, p page) *ui.Node {
	const roomy = 600
	headline, detail, height := widget.Text(p.headline, widget.BodySize, theme.Text), widget.Note(p.detail), 92.0
	if frame.Room().H >= roomy {
		headline, detail, height = widget.Text(p.headline, 17, theme.Text), widget.Text(p.detail, widget.BodySize, theme.SoftText), 132
	}
	headline.Text.Bold = true
	n := widget.Column(4, widget.Aligned(ui.Middle, headline), widget.OnlyIf(p.detail != "", widget.Aligned(ui.Middle, detail)))
	n.ID, n.Role, n.MinHeight = "comment", ui.RoleStatus, height
	return n
}

// figure is a number over its name, for the end of a header.
func figure(value, name string) *ui.Node {
	return widget.Centred(widget.Column(0,
		widget.Aligned(ui.End, widget.Bold(value, 17, theme.Text)),
		widget.Aligned(ui.End, widget.OneLine(widget.Text(name, 11, theme.SoftText)))))
}

// mainButton is the button that a player most likely wants.
func mainButton(id, label string, action func()) *ui.Node {
	return widget.FocusedFirst(widget.Primary(widget.Button(id, label, action)))
}

// helpButtons are Undo and Hint, as on the first screen.
func (b *Board) helpButtons(undo, hint func()) []*ui.Node {
	return []*ui.Node{
		widget.EnabledIf(b.moves() > 0, widget.ButtonWithIcon("undo", b.Words.T("Undo"), ui.IconUndo, undo)),
		widget.FocusedFirst(widget.ButtonWithIcon("hint", b.Words.T("Hint"), ui.IconBulb, hint)),
	}
}
