package coach

import (
	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/screens/explain"
	"twenty48/internal/screens/words"
)

// describeGrade says how good a move was. Moves count from 1.
func describeGrade(w *words.Words, move int, v ai.Verdict) string {
	number, played := w.Number(int64(move)), w.Direction(v.Played)
	switch v.Grade {
	case ai.Best:
		return w.T("Move {0}: {1} was best", number, played)
	case ai.Good:
		return w.T("Move {0}: {1} was good", number, played)
	case ai.Inaccuracy:
		return w.T("Move {0}: {1} was inaccurate", number, played)
	case ai.Mistake:
		return w.T("Move {0}: {1} was a mistake", number, played)
	default:
		return w.T("Move {0}: {1} was a blunder", number, played)
	}
}

// explainGrade says why the move played on a board was not the best.
func explainGrade(w *words.Words, board core.Board, fourChance float64, v ai.Verdict) string {
	better := w.Direction(v.Better)
	switch v.Grade {
	case ai.Best:
		return w.T("Outlook: {0}", w.WholePercent(v.Outlook))
	case ai.Good:
		return w.T("Going {0} was a little better.", better)
	}
	return explain.Why(w, coach.Compare(board, fourChance, v.Played, v.Better))
}
