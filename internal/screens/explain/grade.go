package explain

import (
	"twenty48/ai"
	"twenty48/internal/coach"
	"twenty48/internal/screens/words"
)

// Grade says how good a move was. Moves count from 0.
func Grade(w *words.Words, move int, j coach.Judgement) string {
	number, played := w.Number(int64(move+1)), w.Direction(j.Played)
	switch {
	case !j.Graded:
		return w.T("Move {0}: {1}", number, played)
	case j.Grade == ai.Best:
		return w.T("Move {0}: {1} was best", number, played)
	case j.Grade == ai.Good && j.Reason.Code == "":
		return w.T("Move {0}: {1} was good", number, played)
	case j.Grade == ai.Good:
		return w.T("Move {0}: {1} could be bettered", number, played)
	case j.Grade == ai.Inaccuracy:
		return w.T("Move {0}: {1} was inaccurate", number, played)
	case j.Grade == ai.Mistake:
		return w.T("Move {0}: {1} was a mistake", number, played)
	}
	return w.T("Move {0}: {1} was a blunder", number, played)
}

// Level names a level of skill.
func Level(w *words.Words, level coach.Level) string {
	return [...]string{
		coach.Beginner: w.T("Beginner"), coach.Casual: w.T("Casual"), coach.Steady: w.T("Steady"),
		coach.Strong: w.T("Strong"), coach.Expert: w.T("Expert"),
	}[level]
}
