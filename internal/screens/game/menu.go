package game

import (
	"twenty48/internal/screens"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// Menu leads to all other screens. Seven entries are all that it has room for.
type Menu struct {
	Stack *screens.Stack
	Words *words.Words

	// Each of these opens a screen.
	Choose, Daily, Learn, Replay, Records, Settings, Help func()
}

// Open shows the screen.
func (m Menu) Open() { m.Stack.Open(&m) }

// Build implements [screens.Screen].
func (m *Menu) Build(frame *widget.Frame) *ui.Node {
	w := m.Words
	return frame.Page(w.T("Menu"),
		widget.Entry("choose", w.T("Choose a game"), ui.IconGrid, m.Choose),
		widget.Entry("daily", w.T("Daily challenge"), ui.IconCalendar, m.Daily),
		widget.Entry("learn", w.T("Learn"), ui.IconCap, m.Learn),
		widget.Entry("replay", w.T("Replay and share"), ui.IconPlay, m.Replay),
		widget.Entry("records", w.T("Records"), ui.IconTrophy, m.Records),
		widget.Entry("settings", w.T("Settings"), ui.IconSliders, m.Settings),
		widget.Entry("help", w.T("How to play"), ui.IconHelp, m.Help),
	)
}
