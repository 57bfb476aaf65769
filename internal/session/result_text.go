package session

import (
	"strings"

	"twenty48/core"
	"twenty48/internal/daily"
)

// ResultText puts a daily game in a few lines for a chat, which give away none of
// its moves. It reports false for any other game.
func ResultText(w Words, title string, game *core.Game) (text string, ok bool) {
	day, isDaily := daily.DayOf(game.Record())
	if !isDaily {
		return "", false
	}
	state, end := game.State(), Summarize(game)
	return strings.Join([]string{
		Dotted(title, w.T("Daily challenge"), day.String()),
		Dotted(w.N("{0} point|{0} points", int(state.Score)), Facts(w, state), end.ProgressMarks(w)),
		colouredSquares(state.Board),
	}, "\n"), true
}

// colouredSquares shows a board with one colour for every three doublings.
func colouredSquares(board core.Board) string {
	squares, lines := []rune("⬜🟨🟧🟥🟪"), make([]string, board.Size().Rows)
	for cell, tile := range board.All() {
		lines[cell.Row] += string(squares[min(int(tile)/3, len(squares)-1)])
	}
	return strings.Join(lines, "\n")
}
