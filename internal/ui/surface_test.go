package ui_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"twenty48/core"
	"twenty48/internal/ui"
)

// list is a screen of 100x300 units: a row of the buttons "left" and "right", 50
// high; an area of 200 that scrolls through the buttons "0" to "19", each 50 high;
// and the button "below".
type list struct {
	*testing.T
	ui.Surface
	area    *ui.Node
	pressed []string
	now     time.Time
}

const overrun = 20*50 - 200

func newList(t *testing.T) *list {
	l := &list{T: t, now: time.Unix(1e9, 0)}
	l.rebuild()
	return l
}

func (l *list) button(id string) *ui.Node {
	return &ui.Node{ID: id, Role: ui.RoleButton, Box: ui.Box{Width: 50, MinHeight: 50}, Action: func() { l.pressed = append(l.pressed, id) }}
}

func (l *list) rebuild() {
	l.area = box(ui.Box{Scrolls: true, Grow: 1})
	for i := range 20 {
		l.area.Children = append(l.area.Children, l.button(strconv.Itoa(i)))
	}
	l.Show(place(box(ui.Box{}, box(ui.Box{Axis: ui.Row}, l.button("left"), l.button("right")), l.area, l.button("below")), 100, 300))
}

// cover puts a dialog with the button "ok" over the lower half of the screen.
func (l *list) cover() {
	dialog := &ui.Node{Role: ui.RoleDialog, Raised: true, Children: []*ui.Node{l.button("ok")}}
	ui.Layout{Measurer: monospace{}}.Place(dialog, ui.Rect{Y: 150, W: 100, H: 150})
	l.Show(place(box(ui.Box{Axis: ui.Free}, l.Root(), dialog), 100, 300))
}

func (l *list) do(kinds ...ui.IntentKind) {
	for _, kind := range kinds {
		l.Handle(ui.Intent{Kind: kind}, l.now)
	}
}

func (l *list) arrow(d core.Direction) { l.Handle(ui.Intent{Kind: ui.Go, Direction: d}, l.now) }

// touch takes 10 ms.
func (l *list) touch(kind ui.IntentKind, x, y float64) {
	l.now = l.now.Add(10 * time.Millisecond)
	l.Handle(ui.Intent{Kind: kind, Device: ui.Touch, At: ui.Point{X: x, Y: y}}, l.now)
}

func (l *list) tap(x, y float64) {
	l.touch(ui.PointerDown, x, y)
	l.touch(ui.PointerUp, x, y)
}

func (l *list) wantFocus(id string) {
	l.Helper()
	if got := l.Focused(); got == nil || got.ID != id {
		l.Errorf("the focus is on %+v, want %s", got, id)
	}
}

func (l *list) wantOffset(want float64) {
	l.Helper()
	if l.area.Offset != want {
		l.Errorf("the area is scrolled by %v, want %v", l.area.Offset, want)
	}
}

func (l *list) wantPressed(want ...string) {
	l.Helper()
	if !slices.Equal(l.pressed, want) {
		l.Errorf("pressed %q, want %q", l.pressed, want)
	}
}
