package root

import (
	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/screens/boardview"
	"twenty48/internal/screens/coach"
	"twenty48/internal/screens/game"
	"twenty48/internal/screens/learn"
)

// wireLearn makes the screens of Learn. It also tells replay where a review's mistakes
// go, so it has to come before anything takes a copy of that.
func (s *Screens) wireLearn(view boardview.View, replay *coach.Replay) learn.Screen {
	stack, w, notices, library, now := s.stack, s.words, s.notices, s.config.Session.Library(), s.config.Now
	material := &learn.Material{Stack: stack, Words: w, Notices: notices, Loader: s.config.Host}
	feedback := game.Feedback{Senses: s.config.Host, Looks: s.looks, Device: stack.Device}
	board := learn.Board{Stack: stack, Words: w, Looks: s.looks, View: view, Observe: func(change play.Change) {
		feedback.Observe(change)
		s.Invalidate() // a swipe moves before the finger lifts
	}}
	mistakes := learn.Mistakes{
		Stack: stack, Words: w, Notices: notices, Library: library, AI: s.ai, Board: board, Now: now,
		Review: func(id uint64, move int) { replay.ReviewStoredAt(id, move) },
	}
	replay.OnMistakes, replay.HasMistakes, replay.TryMistakes = mistakes.Keep, mistakes.AnyOf, mistakes.OpenFromReview
	return learn.Screen{
		Stack: stack, Words: w, Material: material, Mistakes: mistakes,
		Lessons: learn.Lessons{Stack: stack, Words: w, Notices: notices, Library: library, Material: material, Board: board},
		Puzzles: learn.Puzzles{Stack: stack, Words: w, Library: library, Material: material, Board: board, Now: now},
		Practice: learn.Practice{
			Stack: stack, Words: w, Library: library, AI: s.ai, Board: board, Now: now,
			Watch: func(game *core.Game) { replay.Watch(game, "", nil) },
		},
	}
}
