package screens

import (
	"fmt"
	"slices"

	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// source is whose games a top list has.
type source string

const (
	ownGames    source = "own"
	sharedGames source = "shared"
)

// topTenScreen is the player's best games and, where there is a server, everyone's.
type topTenScreen struct {
	*records
	source source
	shared sharedList
}

func (s *Stack) openTopTen() { s.open(s.newTopTen()) }

func (s *Stack) openDailyList() {
	t := s.newTopTen()
	t.shared.chosen = dailyList
	t.show(sharedGames)
	s.open(t)
}

func (s *Stack) newTopTen() *topTenScreen {
	return &topTenScreen{records: s.loadRecords(), source: ownGames, shared: s.newSharedList()}
}

func (t *topTenScreen) show(chosen source) {
	if t.source = chosen; chosen == sharedGames {
		t.shared.fetch()
	}
}

func (t *topTenScreen) onDelivery() { t.show(t.source) }

func (t *topTenScreen) build() *ui.Node {
	sources := []option[source]{{ownGames, t.T("Yours")}, {sharedGames, t.T("Everyone's")}}
	content := []*ui.Node{onlyIf(t.Link.Address() != "", segmented("source", sources, t.source, t.show))}
	if t.source == sharedGames {
		t.focusAtFirst("source-shared")
		return t.page(t.T("Top ten"), append(content, t.shared.build()...)...)
	}
	games := t.history.TopTen(t.rules())
	content = append(content, t.chooser(), onlyIf(len(games) == 0, t.nothingYet()))
	for i, game := range games {
		content = append(content, t.ranked(int64(i+1), t.gameRow(fmt.Sprint("game-", i), game, game.Peak(), "")))
	}
	return t.page(t.T("Top ten"), content...)
}

// ranked puts its place at the start of a list's row.
func (s *Stack) ranked(place int64, n *ui.Node) *ui.Node {
	const digitWidth = 10
	rank := aligned(ui.Middle, bold(s.Number(place), bodySize, theme.SoftText))
	rank.Width = digitWidth * float64(max(2, min(len(rank.Text.Value), 7)))
	n.Label, n.Children = dotted(rank.Text.Value, n.Label), slices.Insert(n.Children, 0, rank)
	return n
}
