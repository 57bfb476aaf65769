package ui_test

import (
	"testing"

	"twenty48/core"
	"twenty48/internal/ui"
)

func TestTabGoesInReadingOrderPassesTheDisabledAndWraps(t *testing.T) {
	l := newList(t)
	l.Root().Find("right").Disabled = true
	l.do(ui.FocusNext, ui.FocusNext)
	l.wantFocus("0")
	l.do(ui.FocusPrevious, ui.FocusPrevious)
	l.wantFocus("below")
	l.do(ui.FocusPrevious)
	l.wantFocus("19")
	l.wantOffset(overrun)
}

func TestArrowsGoToTheNearestControlAndStopAtTheEdge(t *testing.T) {
	l := newList(t)
	l.Focus("left")
	for _, step := range []struct {
		way  core.Direction
		want string
	}{{core.Left, "left"}, {core.Right, "right"}, {core.Up, "right"}, {core.Down, "0"}, {core.Right, "0"}, {core.Down, "1"}} {
		l.arrow(step.way)
		l.wantFocus(step.want)
	}
	for range 18 {
		l.arrow(core.Down)
	}
	l.wantFocus("19")
	l.arrow(core.Down)
	l.wantFocus("below")
}

func TestTheFirstFocusIsOnContentThatShows(t *testing.T) {
	l := newList(t)
	l.Handle(ui.Intent{Kind: ui.Wheel, Scroll: 120}, l.now)
	l.FocusFirst()
	l.wantFocus("3")
	l.wantOffset(120)
}

func TestFocusAndScrollingOutlastARebuild(t *testing.T) {
	l := newList(t)
	l.Reveal("19")
	l.rebuild()
	l.wantFocus("19")
	l.wantOffset(overrun)
}

func TestAHeldKeyPressesOnce(t *testing.T) {
	l := newList(t)
	l.Focus("right")
	l.do(ui.Press)
	l.Handle(ui.Intent{Kind: ui.Press, Repeat: true}, l.now)
	l.wantPressed("right")
}

func TestADialogKeepsTheFocusAndTheKeys(t *testing.T) {
	l := newList(t)
	l.Focus("left")
	l.cover()
	l.do(ui.Press, ui.FocusNext, ui.FocusNext)
	l.Handle(ui.Intent{Kind: ui.Activate, Target: "left"}, l.now)
	l.Handle(ui.Intent{Kind: ui.Wheel, Scroll: 50}, l.now)
	l.do(ui.Press)
	l.wantPressed("ok")
	l.wantOffset(0)
}
