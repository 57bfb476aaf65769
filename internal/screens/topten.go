package screens

import (
	"fmt"
	"slices"

	"twenty48/internal/theme"
	"twenty48/internal/ui"
)

type topTenScreen struct{ *records }

func (s *Stack) openTopTen() { s.open(topTenScreen{s.loadRecords()}) }

func (t topTenScreen) build() *ui.Node {
	content := []*ui.Node{t.chooser()}
	for i, game := range t.history.TopTen(t.rules()) {
		n := t.gameRow(fmt.Sprint("game-", i), game, game.Peak(), "")
		rank := aligned(ui.Middle, bold(t.Number(int64(i+1)), bodySize, theme.SoftText))
		rank.Width = 20
		n.Label = dotted(rank.Text.Value, n.Label)
		n.Children = slices.Insert(n.Children, 0, rank)
		content = append(content, n)
	}
	if len(content) == 1 {
		content = append(content, t.nothingYet())
	}
	return t.page(t.T("Top ten"), content...)
}
