package screens

import (
	"twenty48/internal/play"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

func (r *replayScreen) build() *ui.Node {
	header := r.header(r.T("Replay"))
	header.Gap = gap
	header.Children = append(header.Children,
		enabledIf(r.reel.Game().Len() > 0, iconButton("review", r.T("Review"), ui.IconSearch, func() { r.playing = false; r.review(r.whole()) })),
		iconButton("share", r.T("Share"), ui.IconShare, func() { r.playing = false; r.share(r.whole()) }))
	r.focusAtFirst("play")
	return r.boardPage(header, &r.board, onlyIf(r.whose != "", aligned(ui.Middle, oneLine(note(r.whose)))), r.scrubber(), r.transport(), r.actions())
}

func (r *replayScreen) scrubber() *ui.Node {
	game := r.reel.Game()
	return column(0,
		row(gap,
			oneLine(text(r.T("Move {0} of {1}", r.Number(int64(r.at())), r.Number(int64(game.Len()))), 14, theme.SoftText)),
			spring(),
			bold(r.N("{0} point|{0} points", int(game.State().Score)), 14, theme.Text)),
		r.slider())
}

func (r *replayScreen) slider() *ui.Node {
	n := &ui.Node{ID: "scrubber", Role: ui.RoleSlider, Label: r.T("Move"), Radius: corner, Box: ui.Box{MinHeight: controlHeight}}
	n.Slider = &ui.Slider{Value: r.at(), Max: r.reel.Game().Len(), Set: func(move int) {
		r.playing = false
		r.observe(r.reel.Seek(move))
	}}
	return n
}

func (r *replayScreen) backButton() *ui.Node {
	return enabledIf(r.at() > 0, iconButton("step-back", r.T("One move back"), ui.IconBack, r.stepBack))
}

func (r *replayScreen) forwardButton() *ui.Node {
	return enabledIf(!r.atEnd(), iconButton("step-forward", r.T("One move forward"), ui.IconForward, r.stepForward))
}

func (r *replayScreen) tryButton() *ui.Node {
	n := enabledIf(!r.reel.Game().Over(), button("try", r.T("Try from here"), r.tryFromHere))
	n.Pad = ui.Pad(4, 0)
	return n
}

func (r *replayScreen) transport() *ui.Node {
	toggle := iconButton("play", r.T("Play the replay"), ui.IconPlay, r.togglePlay)
	if r.playing {
		toggle = iconButton("play", r.T("Pause"), ui.IconPause, r.togglePlay)
	}
	speed := button("speed", r.Number(int64(r.speed))+"×", func() {
		if r.speed *= 4; r.speed > fastestSpeed {
			r.speed = 1
		}
	})
	speed.Label, speed.Pad = r.T("Speed: {0}", speed.Label), ui.Pad(2, 0)
	return evenRow(r.backButton(), enabledIf(r.reel.Game().Len() > 0, toggle), r.forwardButton(), speed)
}

func (r *replayScreen) actions() *ui.Node {
	try := r.tryButton()
	if r.adopt == nil {
		return evenRow(primary(try))
	}
	label := r.T("Continue")
	if play.Summarize(r.reel.Game()).Over {
		label = r.T("Reopen")
	}
	return evenRow(try, primary(button("adopt", label, r.adopt)))
}
