package game

import (
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// BuildAsOpened is Build without what lasts only for this run, such as a hint.
func (g *Screen) BuildAsOpened(frame *widget.Frame) *ui.Node {
	opened := *g
	opened.hint, opened.auto, opened.gained = hint{}, autoplay{}, 0
	opened.card.aside, opened.time = false, g.Session.Time()
	return opened.Build(frame)
}
