package coach

import (
	"cmp"
	"strings"

	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// Build implements [screens.Screen].
func (r *replay) Build(frame *widget.Frame) *ui.Node {
	const wideFrom, tallFrom = 820, 560
	board, room := r.markedBoard(), frame.Room()
	var page *ui.Node
	if room.W >= wideFrom && room.H >= tallFrom && room.W > room.H {
		page = r.widePage(frame, board)
	} else {
		page = r.narrowPage(frame, board)
	}
	parts := []*ui.Node{page, r.board.UnseenArrows(board.Rect, r.mover()), r.board.Overlay(frame, board.Rect)}
	return widget.Free(frame.Viewport.Bounds, append(parts, r.arrows(frame, board.Rect)...)...)
}

// widePage has room for everything at once, in a panel beside the board.
func (r *replay) widePage(frame *widget.Frame, board *ui.Node) *ui.Node {
	const panelWidth = 440
	var place ui.Rect
	board.Rect, place = frame.BoardBesidePanel(r.board.Size(), panelWidth)
	place.Y, place.H = frame.Room().Y, frame.Room().H // a flat board leaves too little
	panel := []*ui.Node{r.header(frame, true), r.about()}
	if r.coached {
		panel = append(panel, r.comment(widget.BodySize), r.ratingBars(true))
	}
	switch {
	case r.free != nil:
		panel = append(append(panel, widget.Spacer(), r.progress()), r.freeControls(true)...)
	case r.coached:
		panel = append(panel, widget.Grow(r.chart()), r.transport(r.zoomButton()), r.actions(r.tryButton(), r.happensButton()))
	default:
		panel = append(panel, r.lines(), widget.Spacer(), r.progress(), r.slider(), r.transport(nil), r.actions(r.tryButton(), r.coachButton()))
	}
	return widget.Free(frame.Viewport.Bounds, frame.Layout.Place(widget.Column(widget.Gap+2, panel...), place), board)
}

// narrowPage shows either the coach's controls or the rest. On the smallest screens it
// leaves out more, to keep some room for the board.
func (r *replay) narrowPage(frame *widget.Frame, board *ui.Node) *ui.Node {
	const smallBelow = 310
	small := min(frame.Room().W, frame.Room().H) < smallBelow
	crowded := small && r.coached && r.free != nil && r.board.HasArrows()
	var controls []*ui.Node
	var extra *ui.Node
	if r.coached {
		bars := widget.OnlyIf(!crowded, r.ratingBars(false))
		if r.free != nil && frame.Room().W > frame.Room().H {
			extra, bars = bars, nil // they give way to a long comment
		}
		controls = append(controls, r.comment(widget.SmallSize), bars)
	}
	switch previous, next := r.mistakeButtons(); {
	case r.free != nil:
		controls = append(append(controls, r.progress()), r.freeControls(!crowded)...)
	case r.coached && small:
		controls = append(controls, iconRow(previous, r.backButton(), widget.FocusedFirst(r.forwardButton()), next), buttons(r.tryButton(), r.happensButton()))
	case r.coached:
		chart := widget.Tight(widget.Row(4, widget.Grow(r.chart()), r.zoomButton()))
		controls = append(controls, chart, r.transport(nil), buttons(r.tryButton(), r.happensButton()))
	case small:
		bulb := widget.IconButton(coachID, r.Words.T("Ask the coach"), ui.IconBulb, r.toggleCoach)
		controls = append(controls, cmp.Or(r.lines(), r.about()), widget.Column(4, r.progress(), r.slider()), r.transport(bulb), buttons(cmp.Or(r.beatButton(), r.tryButton()), r.reviewButton(), r.adoptButton()))
	default:
		controls = append(controls, r.about(), r.lines(), widget.Column(4, r.progress(), r.slider()), r.transport(nil), r.actions(r.tryButton(), r.coachButton()))
	}
	return frame.BoardPage(r.header(frame, !r.coached), board, extra, controls...)
}

const coachID = "coach"

// header has the coach's switch while that is on, and in free play.
func (r *replay) header(frame *widget.Frame, withGame bool) *ui.Node {
	w, title := r.Words, r.Words.T("Replay")
	bulb := widget.IconButton(coachID, w.T("Ask the coach"), ui.IconBulb, r.toggleCoach)
	if r.coached {
		title, bulb.Label = w.T("Analysis"), w.T("Hide the coach")
		widget.Primary(bulb)
	}
	if r.free != nil && r.free.tiles != "" {
		title = w.T("Free play")
	}
	withGame = withGame && r.free == nil
	share := widget.IconButton("share", w.T("Share"), ui.IconShare, func() {
		r.setPlaying(false)
		r.onceSeen(func() { r.share.Open(r.whole()) })
	})
	header := frame.Header(title,
		widget.OnlyIf(withGame && r.listed, widget.IconButton("remove-game", w.T("Remove this game"), ui.IconBin, r.askToRemove)),
		widget.OnlyIf(withGame, share),
		widget.OnlyIf(r.coached || r.free != nil, bulb))
	header.Gap = widget.Gap
	return header
}

// about says whose game this is, and of what kind.
func (r *replay) about() *ui.Node {
	w, game := r.Words, session.Summarize(r.game())
	var time string
	switch played := session.Millis(game.PlayedMillis); {
	case game.Rules.Race:
		time = w.Stopwatch(played)
	case game.PlayedMillis > 0:
		time = w.Clock(played)
	}
	return widget.OnlyIf(r.free == nil, widget.Note(session.Dotted(r.whose, w.Rules(game.Rules), game.Marks(w), time, game.Date(w, r.Now().Location()))))
}

// progress gives the move and the score. It is nil where the coach's comment takes its place.
func (r *replay) progress() *ui.Node {
	score := widget.Bold(r.Words.N("{0} point|{0} points", int(r.game().State().Score)), widget.BodySize, theme.Text)
	return widget.OnlyIf(!r.coached, widget.Row(widget.Gap, widget.Grow(r.headline()), score))
}

// transport is the buttons that go through the game, and one more if that is not nil.
func (r *replay) transport(last *ui.Node) *ui.Node {
	previous, next := r.mistakeButtons()
	return iconRow(widget.OnlyIf(r.coached, previous), r.backButton(), r.playButton(), r.forwardButton(), widget.OnlyIf(r.coached, next), r.speedButton(), last)
}

// actions puts two buttons for the position over those for the whole game.
func (r *replay) actions(first, second *ui.Node) *ui.Node {
	game := buttons(r.reviewButton(), r.beatButton(), r.adoptButton())
	return widget.Column(widget.Gap, buttons(first, second), widget.OnlyIf(len(game.Children) > 0, game))
}

func (r *replay) tryButton() *ui.Node {
	return widget.EnabledIf(r.session.CanMove(), widget.Button("try", r.Words.T("Try from here"), r.tryFromHere))
}

func (r *replay) coachButton() *ui.Node {
	return widget.ButtonWithIcon(coachID, r.Words.T("Ask the coach"), ui.IconBulb, r.toggleCoach)
}

func (r *replay) reviewButton() *ui.Node {
	button := widget.EnabledIf(r.game().Len() > 0, widget.Button("review", r.Words.T("Review"), r.askForReview))
	if r.adopt == nil {
		widget.Primary(button)
	}
	return widget.OnlyIf(!r.borrowed, button)
}

func (r *replay) beatButton() *ui.Node {
	return widget.OnlyIf(r.beat != nil, widget.Button("beat", r.Words.T("Beat this"), r.beat))
}

func (r *replay) adoptButton() *ui.Node {
	label := r.Words.T("Continue")
	if session.Summarize(r.game()).Over {
		label = r.Words.T("Reopen")
	}
	return widget.OnlyIf(r.adopt != nil, widget.Primary(widget.Button("adopt", label, r.adopt)))
}

// buttons is a row whose labels have nearly all of its width, and may take two lines.
func buttons(all ...*ui.Node) *ui.Node {
	row := widget.EvenRow(all...)
	for _, button := range row.Children {
		button.Pad = ui.Pad(4, 0)
		for part := range button.All() {
			if part.Text != nil {
				part.Text.Size, part.Text.OneLine = 14, !strings.Contains(part.Text.Value, " ")
			}
		}
	}
	return row
}

// iconRow has narrow gaps, so that many buttons are still wide enough to touch.
func iconRow(all ...*ui.Node) *ui.Node {
	row := widget.Tight(widget.EvenRow(all...))
	row.Gap = 4
	return row
}
