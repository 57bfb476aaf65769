package screens

import "twenty48/internal/ui"

type menuScreen struct{ *Stack }

func (s *Stack) openMenu() {
	s.top().surface.Focus("")
	s.open(menuScreen{s})
}

func (m menuScreen) build() *ui.Node {
	game := m.Session.Game()
	_, putAside := m.Session.PutAside()
	return m.page(m.T("Menu"),
		entry("new-game", m.T("New game"), ui.IconPlus, func() { m.Session.NewGame(); m.closeAll() }),
		onlyIf(putAside, entry("bring-back", m.T("Previous game"), ui.IconUndo, m.bringBack)),
		entry("daily", m.T("Daily challenge"), ui.IconCalendar, m.openDaily),
		entry("sizes", m.T("Size and rules"), ui.IconGrid, m.openSizes),
		onlyIf(!game.Over(), entry("autoplay", m.T("Autoplay"), ui.IconFast, m.openAutoplay)),
		onlyIf(game.Len() > 0, entry("replay", m.T("Replay"), ui.IconPlay, m.watchCurrent)),
		onlyIf(game.Len() > 0, entry("review", m.T("Review"), ui.IconSearch, m.reviewCurrent)),
		entry("history", m.T("History"), ui.IconList, m.openHistory),
		entry("top-ten", m.T("Top ten"), ui.IconTrophy, m.openTopTen),
		entry("statistics", m.T("Statistics"), ui.IconChart, m.openStatistics),
		entry("share", m.T("Share"), ui.IconShare, m.shareCurrent),
		entry("transfer", m.T("Import and backup"), ui.IconImport, m.openTransfer),
		entry("settings", m.T("Settings"), ui.IconSliders, m.openSettings),
		entry("help", m.T("How to play"), ui.IconHelp, m.openHelp),
		onlyIf(m.Host.CanFullScreen(), entry("full-screen", m.T("Full screen"), ui.IconExpand, func() { m.Host.ToggleFullScreen(); m.closeAll() })),
	)
}
