// Package learn is the menu's entry Learn: lessons, puzzles, the player's own mistakes
// and practice with a coach. Each is played on a board of its own, so the session's game
// stays as it is.
package learn

import (
	"twenty48/internal/play"
	"twenty48/internal/screens"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// Screen leads to the four ways to learn.
type Screen struct {
	Stack    *screens.Stack
	Words    *words.Words
	Material *Material

	Lessons  Lessons
	Puzzles  Puzzles
	Mistakes Mistakes
	Practice Practice
}

// Open shows the screen, and has the lessons and puzzles loaded.
func (s Screen) Open() {
	s.Stack.Open(&s)
	s.Material.whenLoaded(func() {})
}

// Build implements [screens.Screen].
func (s *Screen) Build(frame *widget.Frame) *ui.Node {
	w := s.Words
	practice := entry("practice", ui.IconPlay, w.T("Practice with a coach"), w.T("The coach stops you at a real mistake."), s.Practice.resume)
	restart := widget.Button("new-practice", w.T("Start a new practice game"), s.Practice.restart)
	return frame.Page(w.T("Learn"),
		entry("lessons", ui.IconCap, w.T("Lessons"), s.onceLoaded(s.Lessons.summary), s.Lessons.open),
		entry("puzzles", ui.IconBulb, w.T("Puzzles"), s.onceLoaded(s.Puzzles.summary), s.Puzzles.openNext),
		entry("mistakes", ui.IconFlag, w.T("Your mistakes"), s.Mistakes.summary(), s.Mistakes.open),
		practice, widget.OnlyIf(s.Practice.hasGame(), restart),
		widget.Note(w.T("Nothing here changes your own game or your records.")))
}

// onceLoaded returns a line that needs the lessons or puzzles.
func (s *Screen) onceLoaded(line func() string) string {
	switch {
	case s.Material.loaded():
		return line()
	case s.Material.loading:
		return s.Words.T("Loading")
	}
	return ""
}

// entry is a line of a menu, with a note under its label.
func entry(id string, shape ui.Shape, label, note string, action func()) *ui.Node {
	lines := widget.Grow(widget.Centred(widget.Column(1, widget.Bold(label, widget.BodySize, theme.Text), widget.OnlyIf(note != "", widget.Note(note)))))
	content := widget.Chip(widget.Tight(widget.Row(12, widget.Icon(shape, theme.Text), lines)), ui.Pad(14, 10))
	return widget.Pressable(id, play.Dotted(label, note), action, content)
}
