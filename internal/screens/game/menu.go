package game

import (
	"twenty48/internal/play"
	"twenty48/internal/screens"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// FullScreen is a system whose window may be able to fill the screen.
type FullScreen interface {
	CanFullScreen() bool
	ToggleFullScreen()
}

// Menu leads to all other screens.
type Menu struct {
	Stack    *screens.Stack
	Session  *play.Session
	Words    *words.Words
	Switcher Switcher
	Window   FullScreen

	// Each of these opens a screen.
	Daily, Sizes, Autoplay, Replay, Review, History, TopTen, Statistics, Share, Transfer, Settings, Help func()
}

// Open shows the screen.
func (m Menu) Open() { m.Stack.Open(&m) }

// Build implements [screens.Screen].
func (m *Menu) Build(frame *widget.Frame) *ui.Node {
	w, played := m.Words, m.Session.Game().Len() > 0
	_, putAside := m.Session.PutAside()
	return frame.Page(w.T("Menu"),
		widget.Entry("new-game", w.T("New game"), ui.IconPlus, m.Switcher.newGame),
		widget.OnlyIf(putAside, widget.Entry("bring-back", w.T("Previous game"), ui.IconUndo, m.Switcher.previousGame)),
		widget.Entry("daily", w.T("Daily challenge"), ui.IconCalendar, m.Daily),
		widget.Entry("sizes", w.T("Size and rules"), ui.IconGrid, m.Sizes),
		widget.OnlyIf(!m.Session.Over(), widget.Entry("autoplay", w.T("Autoplay"), ui.IconFast, m.Autoplay)),
		widget.OnlyIf(played, widget.Entry("replay", w.T("Replay"), ui.IconPlay, m.Replay)),
		widget.OnlyIf(played, widget.Entry("review", w.T("Review"), ui.IconSearch, m.Review)),
		widget.Entry("history", w.T("History"), ui.IconList, m.History),
		widget.Entry("top-ten", w.T("Top ten"), ui.IconTrophy, m.TopTen),
		widget.Entry("statistics", w.T("Statistics"), ui.IconChart, m.Statistics),
		widget.Entry("share", w.T("Share"), ui.IconShare, m.Share),
		widget.Entry("transfer", w.T("Import and backup"), ui.IconImport, m.Transfer),
		widget.Entry("settings", w.T("Settings"), ui.IconSliders, m.Settings),
		widget.Entry("help", w.T("How to play"), ui.IconHelp, m.Help),
		widget.OnlyIf(m.Window.CanFullScreen(), widget.Entry("full-screen", w.T("Full screen"), ui.IconExpand, func() {
			m.Window.ToggleFullScreen()
			m.Stack.CloseAll()
		})),
	)
}
