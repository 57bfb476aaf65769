package ui_test

import (
	"math"
	"slices"
	"testing"
	"unicode/utf8"

	"twenty48/internal/ui"
)

// monospace makes each character half as wide as the text's size.
type monospace struct{}

func (monospace) Width(text string, size float64, _ bool) float64 {
	return float64(utf8.RuneCountInString(text)) * size / 2
}

func place(n *ui.Node, width, height float64) *ui.Node {
	return ui.Layout{Measurer: monospace{}}.Place(n, ui.Rect{W: width, H: height})
}

func box(b ui.Box, children ...*ui.Node) *ui.Node { return &ui.Node{Box: b, Children: children} }

// words is a text whose characters are 10 units wide.
func words(value string) *ui.Node { return &ui.Node{Text: &ui.Text{Value: value, Size: 20}} }

func wantRects(t *testing.T, parent *ui.Node, want ...ui.Rect) {
	t.Helper()
	var got []ui.Rect
	for _, child := range parent.Children {
		got = append(got, child.Rect)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the children lie at %v, want %v", got, want)
	}
}

func TestARowSharesOutWhatFixedChildrenLeave(t *testing.T) {
	row := box(ui.Box{Axis: ui.Row, Gap: 10, Pad: ui.Pad(5, 2)}, words("abc"), box(ui.Box{Grow: 1}), box(ui.Box{Grow: 3}))
	wantRects(t, place(row, 260, 44), ui.Rect{X: 5, Y: 2, W: 30, H: 40}, ui.Rect{X: 45, Y: 2, W: 50, H: 40}, ui.Rect{X: 105, Y: 2, W: 150, H: 40})
}

func TestInACrowdedRowOnlyTextGivesWay(t *testing.T) {
	row := box(ui.Box{Axis: ui.Row}, box(ui.Box{Width: 60}), words("abcdefghij"))
	wantRects(t, place(row, 100, 40), ui.Rect{W: 60, H: 40}, ui.Rect{X: 60, W: 40, H: 40})
}

func TestAColumnIsJustifiedUnlessAChildGrows(t *testing.T) {
	column := box(ui.Box{Gap: 10, Justify: ui.Middle}, box(ui.Box{MinHeight: 20}), box(ui.Box{MinHeight: 30}))
	wantRects(t, place(column, 50, 100), ui.Rect{Y: 20, W: 50, H: 20}, ui.Rect{Y: 50, W: 50, H: 30})
	column.Children[1].Grow = 1
	wantRects(t, place(column, 50, 100), ui.Rect{W: 50, H: 20}, ui.Rect{Y: 30, W: 50, H: 70})
}

func TestTextWrapsWhereAReaderExpects(t *testing.T) {
	for value, want := range map[string][]string{
		"one two three": {"one", "two", "three"},
		"a b\nc":        {"a b", "c"},
		"abcdefghijkl":  {"abcde", "fghij", "kl"},
		"ab-cdefg":      {"ab-", "cdefg"},
		"一二三四ちょっと":      {"一二三四", "ちょっと"},
		"一二三四「五」":       {"一二三四", "「五」"},
		"一二三タイルを":       {"一二三", "タイルを"},
		"一二三40手":        {"一二三", "40手"},
		"一二三四五，六":       {"一二三四", "五，六"},
	} {
		if got := place(words(value), 50, 100).Text.Lines; !slices.Equal(got, want) {
			t.Errorf("%q wraps as %q, want %q", value, got, want)
		}
	}
}

func TestAnOptionalChildGivesWayToText(t *testing.T) {
	for width, want := range map[float64]int{70: 2, 65: 2, 50: 1} {
		row := place(box(ui.Box{Axis: ui.Row}, box(ui.Box{Width: 20, Optional: true}), words("abcde")), width, 30)
		if len(row.Children) != want || row.Children[want-1].Text == nil {
			t.Errorf("in a width of %v the row has %d children, want %d", width, len(row.Children), want)
		}
	}
}

func TestOneLineShrinksAndIsThenCut(t *testing.T) {
	for _, c := range []struct {
		width, size float64
		line        string
	}{{100, 20, "abcdefghij"}, {75, 15, "abcdefghij"}, {25, 10, "abcd…"}} {
		n := words("abcdefghij")
		n.Text.OneLine = true
		got := place(n, c.width, 30).Text
		if math.Round(got.DrawSize) != c.size || got.Lines[0] != c.line || n.Overflows() != (c.line != got.Value) {
			t.Errorf("in a width of %v: %+v", c.width, *got)
		}
	}
}

func TestContentThatIsTooTallScrollsOrOverflows(t *testing.T) {
	for _, scrolls := range []bool{true, false} {
		column := place(box(ui.Box{Scrolls: scrolls}, box(ui.Box{MinHeight: 130})), 50, 100)
		if column.Overflows() == scrolls || (column.Overrun == 30) != scrolls {
			t.Errorf("scrolls = %t: overflows = %t, with an overrun of %v", scrolls, column.Overflows(), column.Overrun)
		}
	}
}

func TestLargeTextTurnsARowIntoAColumn(t *testing.T) {
	for scale, stacked := range map[float64]bool{1: false, 1.5: true} {
		row := box(ui.Box{Axis: ui.Row}, words("abcdefg"), words("hij"))
		ui.Layout{Measurer: monospace{}, TextScale: scale}.Place(row, ui.Rect{W: 100, H: 200})
		second := row.Children[1]
		if (second.Rect.Y > 0) != stacked || second.Text.DrawSize != 20*scale {
			t.Errorf("at %v the second text lies at %v, in size %v", scale, second.Rect, second.Text.DrawSize)
		}
	}
}

func TestAViewportHasRoomForTheSmallestLayout(t *testing.T) {
	for _, c := range []struct {
		width, height int
		density       float64
		want          ui.Rect
	}{
		{780, 1440, 2, ui.Rect{W: 390, H: 720}}, // a phone: a unit is a CSS pixel
		{160, 240, 1, ui.Rect{W: 320, H: 480}},
		{2000, 1320, 1, ui.Rect{W: 1000, H: 660}},
	} {
		if got := ui.NewViewport(c.width, c.height, c.density, ui.Insets{}); got.Bounds != c.want || got.Scale*c.want.W != float64(c.width) {
			t.Errorf("%dx%d gives %+v, want %v", c.width, c.height, got, c.want)
		}
	}
}
