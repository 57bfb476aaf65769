package screens

import (
	"twenty48/core"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// sizesScreen offers the usual sizes as pictures. Each has its own game and best.
type sizesScreen struct{ *Stack }

func (s *Stack) openSizes() { s.open(sizesScreen{s}) }

func (s sizesScreen) build() *ui.Node {
	var choices []*ui.Node
	for _, sides := range [][2]int{{3, 3}, {4, 4}, {5, 5}, {6, 6}, {8, 8}, {2, 4}, {3, 4}} {
		choices = append(choices, s.choice(core.Classic(core.Size{Rows: sides[0], Cols: sides[1]})))
	}
	// The last size shares its line with the way to all others.
	other := chip(centred(column(6, icon(ui.IconSliders, theme.Text), aligned(ui.Middle, paragraph(s.T("Other size or own rules"))))), ui.Pad(12, 10))
	other = pressable("own-rules", s.T("Other size or own rules"), s.openRules, other)
	last := evenRow(choices[6], other)
	other.Grow = 2.08 // two columns and the gap between them
	return s.page(s.T("Size and rules"),
		evenRow(choices[:3]...), evenRow(choices[3:6]...), last,
		note(s.T("Each size keeps its own game and its own best score.")))
}

func (s sizesScreen) choice(rules core.Rules) *ui.Node {
	best := s.T("target {0}", rules.Target.String())
	if score := s.Session.Library().BestUnder(rules); score > 0 {
		best = s.T("best {0}", s.Number(score))
	}
	picture := sizePicture(rules.Size, 72)
	picture.Pad.Bottom = 6
	n := pressable("size-"+rules.Size.String(), dotted(sizeName(rules.Size), best), func() { s.choose(rules) }, chip(column(0,
		picture,
		aligned(ui.Middle, bold(sizeName(rules.Size), bodySize, theme.Text)),
		aligned(ui.Middle, oneLine(text(best, 12, theme.SoftText)))), ui.Pad(6, 10)))
	if n.Role, n.Selected = ui.RoleRadio, rules == s.Session.Game().Rules(); n.Selected {
		primary(n)
	}
	return n
}

func (s *Stack) choose(rules core.Rules) {
	if s.opened(s.Session.Choose(rules)) {
		s.closeAll()
	}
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
	return still(board, height)
}
