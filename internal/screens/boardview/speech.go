package boardview

import (
	"cmp"
	"strings"

	"twenty48/core"
	"twenty48/internal/session"
	"twenty48/internal/ui"
)

// narrate has a screen reader say what the last motion did.
func (v *View) narrate() {
	v.env.Notices.Speech.SayLater(func() string {
		return session.Dotted(v.Whose, strings.TrimSpace(v.remark+" "+v.describe(v.motions.Motion(v.motions.Count()-1))+" "+v.powerUps.news))
	})
}

func (v *View) describe(motion *ui.Motion) string {
	w := v.env.Words
	switch motion.Kind {
	case ui.Slide:
		var sentences []string
		if made := v.mergedTiles(motion); len(made) > 0 {
			sentences = append(sentences, w.T("Merged into {0}.", strings.Join(made, ", ")))
		}
		if motion.Spawn.Tile != 0 {
			sentences = append(sentences, w.T("New {0} at {1}.", motion.Spawn.Tile.String(), w.Cell(motion.Spawn.Cell)))
		}
		return strings.Join(sentences, " ")
	case ui.Lean:
		return strings.TrimSpace(w.T("Cannot go {0}.", w.Direction(motion.Direction)) + " " + v.legalText())
	case ui.Unwind:
		return w.T("Move taken back.")
	case ui.Deal:
		return w.Board(motion.After)
	default:
		return ""
	}
}

func (v *View) mergedTiles(motion *ui.Motion) (made []string) {
	counted := map[core.Cell]bool{}
	for _, step := range motion.Steps {
		if step.Merged && !counted[step.To] {
			counted[step.To], made = true, append(made, v.env.Words.Tile(motion.After.At(step.To)))
		}
	}
	return made
}

// ReadOut answers the keys that read the board, and reports whether the
// intent was one of them.
func (v *View) ReadOut(intent ui.Intent) bool {
	game := v.session.Game()
	w, state, n := v.env.Words, game.State(), intent.Number
	board, size := v.motions.Board, v.Size()
	var text string
	switch {
	case v.Hidden():
		return false
	case intent.Kind == ui.ReadRow && n < size.Rows:
		text = w.Row(board, n)
	case intent.Kind == ui.ReadColumn && n < size.Cols:
		text = w.Column(board, n)
	case intent.Kind == ui.ReadRow || intent.Kind == ui.ReadColumn:
		text = w.T("The board has {0} rows and {1} columns.", w.Number(int64(size.Rows)), w.Number(int64(size.Cols)))
	case intent.Kind == ui.Page:
		v.cell = max(1, min(v.cell+n, size.Cells()))
		cell := core.Cell{Row: (v.cell - 1) / size.Cols, Col: (v.cell - 1) % size.Cols}
		text = w.TileAt(board, cell)
	case intent.Kind == ui.ReadBoard:
		text = w.Board(board)
	case intent.Kind == ui.ReadScore:
		text = session.Dotted(w.T("Score: {0}", w.Number(state.Score)), w.T("best {0}", cmp.Or(w.Best(v.env.Looks.Library, game.Rules()), w.Number(0))), session.Facts(w, state))
	default:
		return false
	}
	v.env.Notices.Speech.Say(session.Dotted(v.Whose, text))
	return true
}
