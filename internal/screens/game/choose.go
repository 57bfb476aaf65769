package game

import (
	"fmt"
	"slices"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/screens"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// Choose is "Choose a game": a new one, the previous one, the usual sizes as pictures,
// and the rules that the player has set up. Each has its own game and best.
type Choose struct {
	Stack    *screens.Stack
	Words    *words.Words
	Session  *play.Session
	Switcher Switcher
	Autoplay func() // opens that screen
}

// Open shows the screen.
func (s Choose) Open() { s.Stack.Open(&s) }

// usualRules returns the rules that are always offered.
func usualRules() (rules []core.Rules) {
	for _, sides := range [][2]int{{3, 3}, {4, 4}, {5, 5}, {6, 6}, {8, 8}, {2, 4}, {3, 4}} {
		rules = append(rules, core.Classic(core.Size{Rows: sides[0], Cols: sides[1]}))
	}
	return rules
}

// Build implements [screens.Screen].
func (s *Choose) Build(frame *widget.Frame) *ui.Node {
	w, offered := s.Words, usualRules()
	var sizes []*ui.Node
	for _, rules := range offered {
		sizes = append(sizes, s.size(rules))
	}
	// The last size shares its line with the way to all others.
	label := w.T("Other size or own rules")
	other := widget.Centred(widget.Column(6, widget.Icon(ui.IconSliders, theme.Text), widget.Aligned(ui.Middle, widget.Paragraph(label))))
	other = widget.Pressable("own-rules", label, s.openRules, widget.Chip(other, ui.Pad(12, 10)))
	last := widget.EvenRow(sizes[6], other)
	other.Grow = 2.08 // two columns and the gap between them

	_, hasPrevious := s.Session.Previous()
	content := []*ui.Node{
		widget.EvenRow(widget.Button("new-game", w.T("New game"), s.Switcher.newGame),
			widget.OnlyIf(hasPrevious, widget.Button("bring-back", w.T("Previous game"), s.Switcher.previousGame))),
		widget.EvenRow(sizes[:3]...), widget.EvenRow(sizes[3:6]...), last,
	}
	for i, mode := range play.Modes() {
		if mode.Offered != nil {
			offered = append(offered, *mode.Offered)
			content = append(content, s.named(fmt.Sprint("mode-", i), mode.Name(w), "", *mode.Offered))
		}
	}
	for _, rules := range s.Session.Library().RulesPlayed() {
		if !slices.Contains(offered, rules) {
			id, _ := rules.MarshalText() // it never fails
			content = append(content, s.named("rules-"+string(id), w.Rules(rules), w.RulesInFull(rules), rules))
		}
	}
	return frame.Page(w.T("Choose a game"), append(content,
		widget.Note(w.T("Each size keeps its own game and its own best score.")),
		widget.Entry("autoplay", w.T("Autoplay"), ui.IconFast, s.Autoplay))...)
}

func (s *Choose) size(rules core.Rules) *ui.Node {
	name, best, picture := s.Words.Size(rules.Size), s.best(rules), sizePicture(rules.Size, 72)
	picture.Pad.Bottom = 6
	content := widget.Column(0, picture,
		widget.Aligned(ui.Middle, widget.Bold(name, widget.BodySize, theme.Text)),
		widget.Aligned(ui.Middle, widget.OneLine(widget.Text(best, 12, theme.SoftText))))
	return s.choice("size-"+rules.Size.String(), play.Dotted(name, best), rules, widget.Chip(content, ui.Pad(6, 10)))
}

// named is a choice in words, for rules that have no picture.
func (s *Choose) named(id, name, details string, rules core.Rules) *ui.Node {
	best := s.best(rules)
	content := widget.Centred(widget.Column(0,
		widget.Row(widget.Gap, widget.Grow(widget.Bold(name, widget.BodySize, theme.Text)), widget.OneLine(widget.Note(best))),
		widget.OnlyIf(details != "", widget.Note(details))))
	return s.choice(id, play.Dotted(name, best, details), rules, widget.Chip(content, ui.Pad(14, 8)))
}

func (s *Choose) choice(id, label string, rules core.Rules, content *ui.Node) *ui.Node {
	chosen := s.Session.Mode().Own && rules == s.Session.Game().Rules()
	n := widget.Choice(chosen, widget.Pressable(id, label, func() { s.Switcher.choose(rules) }, content))
	n.FocusedFirst = chosen
	return n
}

func (s *Choose) best(rules core.Rules) string {
	if score := s.Session.Library().BestUnder(rules); score > 0 {
		return s.Words.T("best {0}", s.Words.Number(score))
	}
	return s.Words.T("target {0}", rules.Target.String())
}

func (s *Choose) openRules() {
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
