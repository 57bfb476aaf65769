package coach

import (
	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// Build implements [screens.Screen].
func (r *Replay) Build(frame *widget.Frame) *ui.Node {
	w := r.Words
	leaveFor := func(open func(*core.Game)) func() {
		return func() {
			r.playing = false
			open(r.whole())
		}
	}
	header := frame.Header(w.T("Replay"),
		widget.EnabledIf(r.reel.Game().Len() > 0, widget.IconButton("review", w.T("Review"), ui.IconSearch, leaveFor(r.Review))),
		widget.IconButton("share", w.T("Share"), ui.IconShare, leaveFor(r.Share)))
	header.Gap = widget.Gap
	whose := widget.OnlyIf(r.whose != "", widget.Aligned(ui.Middle, widget.OneLine(widget.Note(r.whose))))
	return frame.BoardPage(header, r.Board.Node(), whose, r.scrubber(), r.transport(), r.actions())
}

func (r *Replay) scrubber() *ui.Node {
	w := r.Words
	game := r.reel.Game()
	return widget.Column(0,
		widget.Row(widget.Gap,
			widget.OneLine(widget.Text(w.T("Move {0} of {1}", w.Number(int64(r.at())), w.Number(int64(game.Len()))), 14, theme.SoftText)),
			widget.Spacer(),
			widget.Bold(w.N("{0} point|{0} points", int(game.State().Score)), 14, theme.Text)),
		r.slider())
}

func (r *Replay) slider() *ui.Node {
	w := r.Words
	n := &ui.Node{ID: "scrubber", Role: ui.RoleSlider, Label: w.T("Move"), Radius: widget.Corner, Box: ui.Box{MinHeight: widget.ControlHeight}}
	n.Slider = &ui.Slider{Value: r.at(), Max: r.reel.Game().Len(), Set: func(move int) {
		r.playing = false
		r.seek(move)
	}}
	return n
}

func (r *Replay) backButton() *ui.Node {
	w := r.Words
	return widget.EnabledIf(r.at() > 0, widget.IconButton("step-back", w.T("One move back"), ui.IconBack, r.stepBack))
}

func (r *Replay) forwardButton() *ui.Node {
	w := r.Words
	return widget.EnabledIf(!r.atEnd(), widget.IconButton("step-forward", w.T("One move forward"), ui.IconForward, r.stepForward))
}

func (r *Replay) tryButton() *ui.Node {
	w := r.Words
	n := widget.EnabledIf(!r.reel.Game().Over(), widget.Button("try", w.T("Try from here"), r.tryFromHere))
	n.Pad = ui.Pad(4, 0)
	return n
}

func (r *Replay) transport() *ui.Node {
	w := r.Words
	toggle := widget.IconButton("play", w.T("Play the replay"), ui.IconPlay, r.togglePlay)
	if r.playing {
		toggle = widget.IconButton("play", w.T("Pause"), ui.IconPause, r.togglePlay)
	}
	speed := widget.Button("speed", w.Number(int64(r.speed))+"×", func() {
		r.speed *= 4
		if r.speed > fastestSpeed {
			r.speed = 1
		}
	})
	speed.Label, speed.Pad = w.T("Speed: {0}", speed.Label), ui.Pad(2, 0)
	return widget.EvenRow(r.backButton(), widget.EnabledIf(r.reel.Game().Len() > 0, widget.FocusedFirst(toggle)), r.forwardButton(), speed)
}

func (r *Replay) actions() *ui.Node {
	w := r.Words
	try := r.tryButton()
	if r.adopt == nil {
		return widget.EvenRow(widget.Primary(try))
	}
	label := w.T("Continue")
	if play.Summarize(r.reel.Game()).Over {
		label = w.T("Reopen")
	}
	return widget.EvenRow(try, widget.Primary(widget.Button("adopt", label, r.adopt)))
}
