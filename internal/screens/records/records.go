// Package records is the screen of the player's results: the top ten, the history,
// the statistics and, where there is a server, everyone's lists.
package records

import (
	"fmt"
	"slices"
	"time"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/screens"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// part is one of the things that the screen can show.
type part string

const (
	topPart        part = "top"
	historyPart    part = "history"
	statisticsPart part = "statistics"
	sharedPart     part = "shared"
)

// SharedList is everyone's best games, as a leaderboard has them.
type SharedList interface {
	// Available reports whether there is a server.
	Available() bool
	Fetch()
	// Ticker fetches the list anew when it is out of date.
	screens.Ticker
	Nodes() []*ui.Node
}

// Screen shows one part at a time.
type Screen struct {
	Stack   *screens.Stack
	Words   *words.Words
	Session *play.Session
	Rows    Rows
	Now     func() time.Time
	// NewSharedList returns the list for the current size, or for the daily challenge.
	NewSharedList func(daily bool) SharedList

	part    part
	shared  SharedList
	history play.History
	first   int          // of the history's page
	choices []core.Rules // the current rules, then all others that have records
	chosen  int
	records play.Records // under the chosen rules
}

// Open shows the player's top ten.
func (s Screen) Open() { s.open(topPart, s.NewSharedList(false)) }

// OpenDailyList shows everyone's results in today's challenge.
func (s Screen) OpenDailyList() { s.open(sharedPart, s.NewSharedList(true)) }

func (s *Screen) open(first part, shared SharedList) {
	s.shared = shared
	s.Reload()
	s.show(first)
	s.Stack.Open(s)
}

// Reload implements [screens.Reloader].
func (s *Screen) Reload() {
	library := s.Session.Library()
	library.Refresh(library.StoredProfile()) // so that the board's best is that of the games just listed
	s.history, s.first, s.choices = library.History(), 0, []core.Rules{s.Session.Game().Rules()}
	for _, rules := range library.RulesPlayed() {
		played := slices.ContainsFunc(s.history, func(g play.Summary) bool { return g.Rules == rules && g.Counts() })
		if (played || library.BestUnder(rules) > 0) && !slices.Contains(s.choices, rules) {
			s.choices = append(s.choices, rules)
		}
	}
	s.choose(0)
}

func (s *Screen) choose(index int) {
	s.chosen = (index + len(s.choices)) % len(s.choices)
	s.records = s.Session.Library().Records(s.history, s.rules())
}

func (s *Screen) rules() core.Rules { return s.choices[s.chosen] }

func (s *Screen) show(chosen part) {
	s.part = chosen
	if chosen == sharedPart {
		s.shared.Fetch()
	}
}

// Tick implements [screens.Ticker].
func (s *Screen) Tick(now time.Time) (changed bool, due time.Time) {
	if s.part == sharedPart {
		return s.shared.Tick(now)
	}
	return false, time.Time{}
}

// Build implements [screens.Screen].
func (s *Screen) Build(frame *widget.Frame) *ui.Node {
	w := s.Words
	parts := []widget.Option[part]{
		{Value: topPart, Label: w.T("Top ten")}, {Value: historyPart, Label: w.T("History")}, {Value: statisticsPart, Label: w.T("Statistics")},
	}
	if s.shared.Available() {
		parts = append(parts, widget.Option[part]{Value: sharedPart, Label: w.T("Everyone's")})
	}
	content := map[part]func() []*ui.Node{topPart: s.topTen, historyPart: s.latest, statisticsPart: s.statistics, sharedPart: s.shared.Nodes}[s.part]()
	return frame.Page(w.T("Records"), append([]*ui.Node{widget.FocusedFirst(widget.Segmented("part", parts, s.part, s.show))}, content...)...)
}

func (s *Screen) topTen() []*ui.Node {
	content := []*ui.Node{s.chooser(), s.unlistedBest(), s.fastestWin(), widget.OnlyIf(len(s.records.Top) == 0, s.nothingYet())}
	for i, game := range s.records.Top {
		content = append(content, s.Rows.Row(fmt.Sprint("game-", i), s.Words.Number(int64(i+1)), game, ""))
	}
	return content
}

// unlistedBest explains a best score that is above all stored games, as one taken over
// from the original 2048 is. Otherwise it is nil.
func (s *Screen) unlistedBest() *ui.Node {
	best, top := s.records.Best, s.records.Top
	return widget.OnlyIf(!s.rules().Race && best > 0 && (len(top) == 0 || top[0].Score < best),
		widget.Aligned(ui.Middle, widget.Note(s.Words.T("Your best, {0}, is from a game that is not stored here.", s.Words.Number(best)))))
}

// fastestWin gives the best time to the target, or is nil if there is none.
func (s *Screen) fastestWin() *ui.Node {
	target := s.rules().Target
	fastest := s.records.Fastest.To(target)
	return widget.OnlyIf(fastest > 0,
		widget.Aligned(ui.Middle, widget.Paragraph(s.Words.T("Fastest {0}: {1}", target.String(), s.Words.Stopwatch(fastest)))))
}

// chooser names the rules. It has buttons only if there are other rules to go to.
func (s *Screen) chooser() *ui.Node {
	w := s.Words
	name := widget.Aligned(ui.Middle, widget.Bold(w.Rules(s.rules()), 17, theme.Text))
	name.Pad = ui.Pad(0, 4)
	if len(s.choices) > 1 {
		name = widget.Stepper("rules", w.Rules(s.rules()),
			widget.IconButton("", w.T("Previous board"), ui.IconBack, func() { s.choose(s.chosen - 1) }),
			widget.IconButton("", w.T("Next board"), ui.IconForward, func() { s.choose(s.chosen + 1) }))
	}
	details := w.RulesInFull(s.rules())
	if _, isPreset := play.PresetOf(s.rules()); isPreset {
		details = play.Goal(w, s.rules())
	}
	return widget.Column(2, name, widget.OnlyIf(!s.rules().IsClassic(), widget.Aligned(ui.Middle, widget.Note(details))))
}

func (s *Screen) nothingYet() *ui.Node {
	text := s.Words.T("Your games appear here from their first move.")
	if s.part == topPart && s.rules().Race {
		text = s.Words.T("A race appears here once you reach its target.")
	}
	n := widget.Aligned(ui.Middle, widget.Note(text))
	n.Pad = ui.Pad(0, 24)
	return n
}
