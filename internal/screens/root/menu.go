package root

import (
	"slices"
	"time"

	"twenty48/internal/daily"
	"twenty48/internal/edition"
	"twenty48/internal/screens"
	"twenty48/internal/screens/settings"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// menu leads to all other screens. Seven entries are all that it has room for.
type menu struct {
	all   *Screens
	daily screens.Screen
}

// OpenMenu implements [game.Links].
func (m *menu) OpenMenu() {
	m.all.config.Current.Library().SeeNews()
	m.daily = m.all.lists.Daily()
	m.all.env.Stack.Open(m)
}

// MenuHasNews implements [game.Links].
func (m *menu) MenuHasNews() bool {
	return m.shows(edition.Today) && m.all.config.Current.Library().HasNews()
}

func (m *menu) shows(entry edition.Entry) bool { return m.all.config.Edition.Shows(entry) }

// OpenFirstLesson implements [game.Links].
func (m *menu) OpenFirstLesson() { m.all.learn.OpenFirstLesson() }

// DailyStanding implements [game.Links].
func (m *menu) DailyStanding(day daily.Day, score int64) string {
	return m.all.lists.Standings.Line(day, score)
}

// FirstPage implements [screens.Sidebar].
func (m *menu) FirstPage() screens.Screen {
	if !m.shows(edition.Today) {
		return m.all.game.Help()
	}
	return m.daily
}

func (m *menu) openDaily() { m.all.env.Stack.Open(m.daily) }

// Tick wakes the game at midnight, when Today is built anew.
func (*menu) Tick(now time.Time) (changed bool, due time.Time) {
	return false, (daily.Of(now) + 1).Start()
}

// Build implements [screens.Screen].
func (m *menu) Build(frame *widget.Frame) *ui.Node {
	s, w := m.all, m.all.env.Words
	rules := w.Rules(s.config.Current.Game().Rules())
	choose := widget.Entry("choose", w.T("Choose a game"), ui.IconGrid, func() { s.game.OpenChoose(s.editor.Open) })
	choose.Help, choose.Children = rules, append(choose.Children, widget.OneLine(widget.Note(rules)))
	entries := []*ui.Node{
		widget.OnlyIf(m.shows(edition.Choose), choose),
		widget.OnlyIf(m.shows(edition.Race), widget.Entry("race", w.T("Play against someone"), ui.IconFlag, s.races.Open)),
		widget.OnlyIf(m.shows(edition.Learn), widget.Entry("learn", w.T("Learn"), ui.IconCap, func() { s.learn.Open(s.replays) })),
		widget.OnlyIf(m.shows(edition.Records), widget.Entry("records", w.T("Records"), ui.IconTrophy, s.lists.OpenRecords)),
		widget.OnlyIf(m.shows(edition.Analyse), widget.Entry("replay", w.T("Analyse and share"), ui.IconSearch, s.replays.WatchCurrent)),
		widget.OnlyIf(m.shows(edition.Settings), widget.Entry("settings", w.T("Settings and help"), ui.IconSliders, m.openSettings)),
		widget.OnlyIf(!m.shows(edition.Settings), widget.Entry("help", w.T("How to play"), ui.IconHelp, s.game.OpenHelp)),
	}
	entries = slices.DeleteFunc(entries, func(entry *ui.Node) bool { return entry == nil })
	const lowBelow = 520
	list := widget.Column(3, entries...)
	if frame.Room().H >= lowBelow {
		list.Gap = widget.Gap
		for _, entry := range entries {
			entry.MinHeight = 48
		}
	}
	if !m.shows(edition.Today) {
		return frame.Page(w.T("Menu"), list)
	}
	return frame.Page(w.T("Menu"), frame.TwoColumns([]*ui.Node{m.today()}, []*ui.Node{list}))
}

func (m *menu) openSettings() {
	s := m.all
	settings.Open(s.env, s.config.Host, s.importer, settings.Links{OpenHelp: s.game.OpenHelp, OpenLeaderboard: s.membership.Open})
}
