package records

import (
	"time"

	"twenty48/internal/play"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// Rows builds the rows of any list of the player's games.
type Rows struct {
	Words *words.Words
	Now   func() time.Time
	Watch func(id uint64)
}

// Row is a button that opens a game's replay. Place and remark may be empty.
func (r Rows) Row(id, place string, game play.Summary, remark string) *ui.Node {
	w := r.Words
	facts := play.Dotted(w.N("{0} move|{0} moves", game.Moves), game.Date(w, r.Now().Location()))
	result, marks := w.Number(game.Score), game.Marks(w)
	if game.WonRace() {
		result = w.Stopwatch(play.Millis(game.PlayedMillis))
	}
	label := play.Dotted(place, result, w.T("top tile {0}", game.Top.String()), remark, facts, marks)
	return widget.Pressable(id, label, func() { r.Watch(game.ID) },
		widget.GameRow(place, game.Top, result, remark, widget.Note(facts), widget.OnlyIf(marks != "", widget.Note(marks))))
}
