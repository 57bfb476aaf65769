package game

import (
	"cmp"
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

// Choose is "Choose a game": a new one, the previous one, the presets and the usual
// sizes as pictures, and the rules that the player has set up. Each has its own game
// and best. A preset keeps the current size, and a size the current preset.
type Choose struct {
	Stack    *screens.Stack
	Words    *words.Words
	Session  *play.Session
	Switcher Switcher
	SetUp    func() // opens the board editor
	Autoplay func() // opens that screen
}

// Open shows the screen.
func (s Choose) Open() { s.Stack.Open(&s) }

// usualSizes returns the sizes that are always offered.
func usualSizes() (sizes []core.Size) {
	for _, sides := range [][2]int{{3, 3}, {4, 4}, {5, 5}, {6, 6}, {8, 8}, {2, 4}, {3, 4}} {
		sizes = append(sizes, core.Size{Rows: sides[0], Cols: sides[1]})
	}
	return sizes
}

// Build implements [screens.Screen].
func (s *Choose) Build(frame *widget.Frame) *ui.Node {
	w := s.Words
	preset, _ := play.PresetOf(s.Session.Game().Rules())
	var sizes []*ui.Node
	for _, size := range usualSizes() {
		sizes = append(sizes, s.size(preset.On(size)))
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
	}
	content = append(content, s.presets()...)
	content = append(content, widget.Section(w.T("Size"), widget.EvenRow(sizes[:3]...), widget.EvenRow(sizes[3:6]...), last))
	var offered []core.Rules
	for i, mode := range play.Modes() {
		if mode.Offered != nil {
			offered = append(offered, *mode.Offered)
			content = append(content, s.named(fmt.Sprint("mode-", i), mode.Name(w), "", *mode.Offered))
		}
	}
	for _, rules := range s.Session.Library().RulesPlayed() {
		_, isPreset := play.PresetOf(rules)
		if hasPicture := isPreset && slices.Contains(usualSizes(), rules.Size); !hasPicture && !slices.Contains(offered, rules) {
			id, _ := rules.MarshalText() // it never fails
			content = append(content, s.named("rules-"+string(id), w.Rules(rules), w.RulesInFull(rules), rules))
		}
	}
	return frame.Page(w.T("Choose a game"), append(content,
		widget.Note(w.T("Each mode and size keeps its own game and its own best.")),
		widget.Entry("set-up", w.T("Set up a board"), ui.IconPencil, s.SetUp),
		widget.Entry("autoplay", w.T("Autoplay"), ui.IconFast, s.Autoplay))...)
}

// onUsualBoard tells which of the two chosen pictures gets the focus: on 4x4 the
// preset, and otherwise the size.
func onUsualBoard(rules core.Rules) bool { return rules.Size == core.Size{Rows: 4, Cols: 4} }

func (s *Choose) size(rules core.Rules) *ui.Node {
	name, best, picture := s.Words.Size(rules.Size), s.bestOrTarget(rules), sizePicture(rules, 72)
	picture.Pad.Bottom = 6
	content := widget.Column(0, picture,
		widget.Aligned(ui.Middle, widget.Bold(name, widget.BodySize, theme.Text)),
		widget.Aligned(ui.Middle, widget.OneLine(widget.Text(best, 12, theme.SoftText))))
	n := s.choice("size-"+rules.Size.String(), play.Dotted(name, best), rules, widget.Chip(content, ui.Pad(6, 10)))
	n.FocusedFirst = n.FocusedFirst && !onUsualBoard(rules)
	return n
}

// named is a choice in words, for rules that have no picture.
func (s *Choose) named(id, name, details string, rules core.Rules) *ui.Node {
	best := s.bestOrTarget(rules)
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

// best gives the best result under some rules, or "" if there is none.
func (s *Choose) best(rules core.Rules) string {
	if best := s.Words.Best(s.Session.Library(), rules); best != "" {
		return s.Words.T("best {0}", best)
	}
	return ""
}

func (s *Choose) bestOrTarget(rules core.Rules) string {
	return cmp.Or(s.best(rules), s.Words.T("target {0}", rules.Target.String()))
}

func (s *Choose) openRules() {
	s.Stack.Open(&rulesScreen{Words: s.Words, play: s.Switcher.choose, rules: s.Session.Game().Rules()})
}

// sizePicture is a board with tiles heaped in one corner, and any walls in the opposite one.
func sizePicture(rules core.Rules, height float64) *ui.Node {
	size := rules.Size
	const heap = 6                  // the tile in the corner
	board, _ := core.NewBoard(size) // screens offer only sizes that exist
	reach := max(2, (size.Rows+size.Cols)*2/3)
	for cell := range board.All() {
		if distance := size.Rows - 1 - cell.Row + cell.Col; distance < reach {
			board = board.With(cell, rules.Merge().Tile(heap-distance*heap/reach))
		}
	}
	for i := range rules.Walls {
		board = board.With(core.Cell{Row: i / size.Cols, Col: size.Cols - 1 - i%size.Cols}, core.Wall)
	}
	return widget.StillBoard(board, height)
}
