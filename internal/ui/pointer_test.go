package ui_test

import (
	"slices"
	"testing"

	"twenty48/core"
	"twenty48/internal/ui"
)

func TestATapPressesWhatShowsThere(t *testing.T) {
	l := newList(t)
	l.tap(75, 25)
	l.Handle(ui.Intent{Kind: ui.Wheel, Scroll: 100}, l.now)
	l.tap(10, 60)
	l.tap(10, 25) // "1" has scrolled to here, out of sight
	l.tap(10, 275)
	l.wantPressed("right", "2", "left", "below")
}

func TestAFingerMayWobbleButNotTravel(t *testing.T) {
	l := newList(t)
	l.touch(ui.PointerDown, 10, 25)
	l.touch(ui.PointerMove, 10+ui.DragThreshold-1, 25)
	if l.Pressed() != "left" {
		t.Errorf("the finger holds %q", l.Pressed())
	}
	l.touch(ui.PointerUp, 10, 25)
	l.touch(ui.PointerDown, 60, 25)
	l.touch(ui.PointerMove, 60+ui.DragThreshold, 25)
	l.touch(ui.PointerUp, 60, 25)
	l.wantPressed("left")
}

func TestWhatIsCancelledDisabledOrCoveredIsNotPressed(t *testing.T) {
	l := newList(t)
	l.touch(ui.PointerDown, 10, 25)
	l.do(ui.PointerCancel)
	l.touch(ui.PointerUp, 10, 25)
	l.Root().Find("right").Disabled = true
	l.tap(75, 25)
	l.cover()
	l.tap(10, 275)
	l.tap(10, 160)
	l.wantPressed("ok")
}

func TestOnlyAMouseHovers(t *testing.T) {
	l := newList(t)
	for device, want := range map[ui.Device]string{ui.Mouse: "right", ui.Touch: ""} {
		l.Handle(ui.Intent{Kind: ui.PointerMove, Device: device, At: ui.Point{X: 75, Y: 25}}, l.now)
		if got := l.Hovered(); got != want {
			t.Errorf("device %d hovers over %q, want %q", device, got, want)
		}
	}
}

func TestASliderStaysInItsRangeForEveryDevice(t *testing.T) {
	l := newList(t)
	var set []int
	slider := &ui.Slider{Value: 4, Max: 10, Set: func(value int) { set = append(set, value) }}
	l.Show(place(&ui.Node{ID: "slider", Role: ui.RoleSlider, Slider: slider}, 100+2*ui.SliderInset, 50))
	l.touch(ui.PointerDown, ui.SliderInset+30, 25)
	l.touch(ui.PointerMove, 500, 500)
	l.do(ui.PointerCancel, ui.FocusNext)
	l.arrow(core.Right)
	l.Handle(ui.Intent{Kind: ui.SetValue, Target: "slider", Number: -7}, l.now)
	if want := []int{3, 10, 5, 0}; !slices.Equal(set, want) {
		t.Errorf("the slider was set to %v, want %v", set, want)
	}
}
