package records

import (
	"fmt"

	"twenty48/internal/play"
	"twenty48/internal/screens"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

const historyPage = 25

// History lists the games that are finished or put aside, a page at a time.
type History struct {
	Stack   *screens.Stack
	Words   *words.Words
	Library *play.Library
	Rows    Rows

	games play.History
	first int
}

// Open shows the screen.
func (h History) Open() {
	h.Reload()
	h.Stack.Open(&h)
}

// Reload implements [screens.Reloader].
func (h *History) Reload() { h.games, h.first = h.Library.History(), 0 }

// Build implements [screens.Screen].
func (h *History) Build(frame *widget.Frame) *ui.Node {
	w := h.Words
	if len(h.games) == 0 {
		return frame.Page(w.T("History"), nothingYet(w))
	}
	end := min(h.first+historyPage, len(h.games))
	var content []*ui.Node
	if len(h.games) > historyPage {
		turn := func(label string, shape ui.Shape, to int) *ui.Node {
			return widget.EnabledIf(to >= 0 && to < len(h.games), widget.IconButton("", label, shape, func() { h.first = to }))
		}
		span := w.T("{0}–{1} of {2}", w.Number(int64(h.first+1)), w.Number(int64(end)), w.Number(int64(len(h.games))))
		content = append(content, widget.Stepper("page", span, turn(w.T("Newer"), ui.IconBack, h.first-historyPage), turn(w.T("Older"), ui.IconForward, end)))
	}
	for i, game := range h.games[h.first:end] {
		content = append(content, h.Rows.Row(fmt.Sprint("game-", i), "", game, game.Score, w.Rules(game.Rules)))
	}
	limit := widget.Note(w.T("The latest {0} games are kept, and every record.", w.Number(play.HistoryLimit)))
	return frame.Page(w.T("History"), append(content, limit)...)
}
