package ui_test

import (
	"testing"
	"time"

	"twenty48/internal/ui"
)

func TestTheWheelStopsAtBothEnds(t *testing.T) {
	l := newList(t)
	for _, step := range []struct{ scroll, want float64 }{{-10, 0}, {70, 70}, {5000, overrun}, {-1, overrun - 1}} {
		l.Handle(ui.Intent{Kind: ui.Wheel, Scroll: step.scroll}, l.now)
		l.wantOffset(step.want)
	}
}

// pull drags the content up by 60 units, and lifts the finger after a pause.
func (l *list) pull(pause time.Duration) {
	l.touch(ui.PointerDown, 10, 200)
	for y := 180.0; y >= 140; y -= 20 {
		l.touch(ui.PointerMove, 10, y)
	}
	l.now = l.now.Add(pause)
	l.touch(ui.PointerUp, 10, 140)
}

func TestAFingerThatStopsLeavesTheContentThere(t *testing.T) {
	l := newList(t)
	l.pull(time.Second)
	if l.Coast(l.now.Add(time.Second)) {
		t.Error("the content coasts")
	}
	l.wantOffset(60)
	l.wantPressed()
}

func TestAFlingSlowsDownAndEnds(t *testing.T) {
	l := newList(t)
	l.pull(0)
	lastStep, frames := float64(overrun), 0
	for before := l.area.Offset; l.Coast(l.now.Add(time.Duration(frames+1) * 50 * time.Millisecond)); before = l.area.Offset {
		step := l.area.Offset - before
		if step <= 0 || step >= lastStep {
			t.Fatalf("frame %d moved by %v, after %v", frames, step, lastStep)
		}
		lastStep = step
		frames++
	}
	if frames < 5 || frames > 60 {
		t.Errorf("the fling took %d frames of 50 ms", frames)
	}
}

func TestATouchStopsAFlingAndPressesNothing(t *testing.T) {
	l := newList(t)
	l.pull(0)
	l.tap(10, 100)
	if l.Coast(l.now.Add(time.Second)) {
		t.Error("the content coasts on")
	}
	l.wantPressed()
}

func TestPageKeysScrollAndKeepTheFocusInSight(t *testing.T) {
	l := newList(t)
	l.Focus("0")
	for _, step := range []struct {
		intent ui.Intent
		offset float64
		focus  string
	}{
		{ui.Intent{Kind: ui.Page, Number: 1}, 175, "4"},
		{ui.Intent{Kind: ui.PageToEnd, Number: 1}, overrun, "17"},
		{ui.Intent{Kind: ui.Page, Number: 1}, overrun, "17"},
		{ui.Intent{Kind: ui.Page, Number: -1}, overrun - 175, "13"},
		{ui.Intent{Kind: ui.PageToEnd, Number: -1}, 0, "0"},
	} {
		l.Handle(step.intent, l.now)
		l.wantOffset(step.offset)
		l.wantFocus(step.focus)
	}
}
