package records

import (
	"fmt"

	"twenty48/internal/play"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

const historyPage = 25

// latest lists all games, a page at a time.
func (s *Screen) latest() []*ui.Node {
	w := s.Words
	if len(s.history) == 0 {
		return []*ui.Node{s.nothingYet()}
	}
	end := min(s.first+historyPage, len(s.history))
	var content []*ui.Node
	if len(s.history) > historyPage {
		turn := func(label string, shape ui.Shape, to int) *ui.Node {
			return widget.EnabledIf(to >= 0 && to < len(s.history), widget.IconButton("", label, shape, func() { s.first = to }))
		}
		span := w.T("{0}–{1} of {2}", w.Number(int64(s.first+1)), w.Number(int64(end)), w.Number(int64(len(s.history))))
		content = append(content, widget.Stepper("page", span, turn(w.T("Newer"), ui.IconBack, s.first-historyPage), turn(w.T("Older"), ui.IconForward, end)))
	}
	for i, game := range s.history[s.first:end] {
		content = append(content, s.Rows.Row(fmt.Sprint("game-", i), "", game, w.Rules(game.Rules)))
	}
	limit := widget.Note(w.T("The latest {0} games are kept, and every record.", w.Number(play.HistoryLimit)))
	return append(content, limit)
}
