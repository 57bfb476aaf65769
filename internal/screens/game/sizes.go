package game

import (
	"fmt"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/screens"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// Sizes offers the usual sizes as pictures. Each has its own game and best.
type Sizes struct {
	Stack    *screens.Stack
	Words    *words.Words
	Session  *play.Session
	Switcher Switcher
}

// Open shows the screen.
func (s Sizes) Open() { s.Stack.Open(&s) }

// Build implements [screens.Screen].
func (s *Sizes) Build(frame *widget.Frame) *ui.Node {
	w := s.Words
	var choices []*ui.Node
	for _, sides := range [][2]int{{3, 3}, {4, 4}, {5, 5}, {6, 6}, {8, 8}, {2, 4}, {3, 4}} {
		choices = append(choices, s.choice(core.Classic(core.Size{Rows: sides[0], Cols: sides[1]})))
	}
	// The last size shares its line with the way to all others.
	other := widget.Chip(widget.Centred(widget.Column(6, widget.Icon(ui.IconSliders, theme.Text), widget.Aligned(ui.Middle, widget.Paragraph(w.T("Other size or own rules"))))), ui.Pad(12, 10))
	other = widget.Pressable("own-rules", w.T("Other size or own rules"), s.openRules, other)
	last := widget.EvenRow(choices[6], other)
	other.Grow = 2.08 // two columns and the gap between them
	content := append([]*ui.Node{widget.EvenRow(choices[:3]...), widget.EvenRow(choices[3:6]...), last}, s.otherModes()...)
	return frame.Page(w.T("Size and rules"), append(content, widget.Note(w.T("Each size keeps its own game and its own best score.")))...)
}

func (s *Sizes) choice(rules core.Rules) *ui.Node {
	w := s.Words
	best := w.T("target {0}", rules.Target.String())
	if score := s.Session.Library().BestUnder(rules); score > 0 {
		best = w.T("best {0}", w.Number(score))
	}
	picture := sizePicture(rules.Size, 72)
	picture.Pad.Bottom = 6
	n := widget.Pressable("size-"+rules.Size.String(), play.Dotted(w.Size(rules.Size), best), func() { s.Switcher.choose(rules) }, widget.Chip(widget.Column(0,
		picture,
		widget.Aligned(ui.Middle, widget.Bold(w.Size(rules.Size), widget.BodySize, theme.Text)),
		widget.Aligned(ui.Middle, widget.OneLine(widget.Text(best, 12, theme.SoftText)))), ui.Pad(6, 10)))
	return widget.Choice(rules == s.Session.Game().Rules(), n)
}

// otherModes has an entry for each mode that is offered by its name.
func (s *Sizes) otherModes() (entries []*ui.Node) {
	for i, mode := range play.Modes() {
		if mode.Offered != nil {
			entries = append(entries, widget.Entry(fmt.Sprint("mode-", i), mode.Name(s.Words), ui.IconFlag, func() { s.Switcher.choose(*mode.Offered) }))
		}
	}
	return entries
}

func (s *Sizes) openRules() {
	s.Stack.Open(&rulesScreen{Words: s.Words, play: s.Switcher.choose, rules: s.Session.Game().Rules()})
}

// sizePicture is a board with tiles heaped in one corner.
func sizePicture(size core.Size, height float64) *ui.Node {
	const heap = 6                  // the tile in the corner
	board, _ := core.NewBoard(size) // screens offer only sizes that exist
	reach := max(2, (size.Rows+size.Cols)*2/3)
	for cell := range board.All() {
		if distance := size.Rows - 1 - cell.Row + cell.Col; distance < reach {
			board = board.With(cell, core.Tile(heap-distance*heap/reach))
		}
	}
	return widget.StillBoard(board, height)
}
