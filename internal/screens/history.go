package screens

import (
	"fmt"

	"twenty48/internal/play"
	"twenty48/internal/ui"
)

const historyPage = 25

// historyScreen lists the games that are finished or put aside, a page at a time.
type historyScreen struct {
	*Stack
	games play.History
	first int
}

func (s *Stack) openHistory() { s.open(&historyScreen{Stack: s, games: s.Session.Library().History()}) }

func (h *historyScreen) build() *ui.Node {
	if len(h.games) == 0 {
		return h.page(h.T("History"), h.nothingYet())
	}
	end := min(h.first+historyPage, len(h.games))
	var content []*ui.Node
	if len(h.games) > historyPage {
		turn := func(label string, shape ui.Shape, to int) *ui.Node {
			return enabledIf(to >= 0 && to < len(h.games), iconButton("", label, shape, func() { h.first = to }))
		}
		span := h.T("{0}–{1} of {2}", h.Number(int64(h.first+1)), h.Number(int64(end)), h.Number(int64(len(h.games))))
		content = append(content, stepper("page", span, turn(h.T("Newer"), ui.IconBack, h.first-historyPage), turn(h.T("Older"), ui.IconForward, end)))
	}
	for i, game := range h.games[h.first:end] {
		content = append(content, h.gameRow(fmt.Sprint("game-", i), game, game.Score, h.rulesName(game.Rules)))
	}
	limit := note(h.T("The latest {0} games are kept, and every record.", h.Number(play.HistoryLimit)))
	return h.page(h.T("History"), append(content, limit)...)
}

func (s *Stack) nothingYet() *ui.Node {
	n := aligned(ui.Middle, note(s.T("Games that you finish or put aside appear here.")))
	n.Pad = ui.Pad(0, 24)
	return n
}
