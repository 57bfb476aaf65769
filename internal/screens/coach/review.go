package coach

import (
	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/coach/lesson"
	"twenty48/internal/coach/thinker"
	"twenty48/internal/library"
	"twenty48/internal/session"
	"twenty48/internal/ui"
)

// Teacher opens the screens of Learn that a review leads to.
type Teacher interface {
	OpenLesson(rule lesson.Rule)
	// OpenRetry asks for one move in place of the one that a game would redo, and judges it.
	OpenRetry(position *core.Game)
	// OpenMistakesOf sets a game's mistakes that are due.
	OpenMistakesOf(id uint64)
}

// review is the coach's review of a game, as it comes in from the AI. Three screens show
// it: the [story], the [comparison] of two moves, and the analysis board.
type review struct {
	*coach.Review
	// replay has the game, and all that the screens use.
	replay *replay
	game   *core.Game

	done     bool
	story    coach.Story // once done
	progress progress    // once done
	chart    *ui.Chart
	cancel   func()
}

func (r *replay) askForReview() { r.openReview(func(*review) {}) }

// openReview starts the review once the player agrees, and then calls opened.
func (r *replay) openReview(opened func(*review)) {
	r.setPlaying(false)
	game := r.whole()
	r.consent.BeforeReview(game, func() {
		v := &review{Review: coach.NewReview(game, game.Len()), replay: r, game: game}
		r.Stack.Open(&story{v})
		v.ask()
		opened(v)
	})
}

// ask puts the review's next question to the AI, or finishes the review.
func (v *review) ask() {
	question, more := v.Next()
	if !more {
		v.finish()
		return
	}
	v.chart = v.chartOf(0, v.Len())
	var advice []ai.Advice
	request := thinker.Request{Boards: question.Boards, Deal: v.game.Rules().Deal(), Limit: question.Limit}
	v.cancel = v.replay.ai.thinker.Think(request, func(_ int, run []ai.Advice) {
		// The mark comes with the first answer, so a review that never starts costs nothing.
		if len(v.Moves)+len(advice) == 0 {
			v.replay.current.Analyse(v.game)
		}
		advice = append(advice, run...)
		if len(advice) < len(question.Boards) {
			return
		}
		question.Answer(advice)
		v.ask()
	})
}

// finish keeps what the review has found in one of the player's own games, and then shows it.
func (v *review) finish() {
	r, game := v.replay, session.Summarize(v.game)
	// What the weaker player makes of a game, for want of the model, is not worth keeping.
	isKept := r.stored && !v.game.Notes.Autoplayed && r.ai.thinker.Status().Fault == nil
	if isKept {
		v.keepMistakes()
	}
	skill, enough := v.Skill()
	lib, counts := r.current.Library(), isKept && enough && game.Counts()
	if counts {
		lib.SaveReview(game, int(skill), storedSlips(v.Slips()))
	}
	lib.WithHistory(func(history library.History) {
		var earlier library.History
		if counts {
			earlier = gamesBefore(history, game)
		}
		v.show(progressAfter(lib, earlier, v.Review, isExpert(history, game.Rules)))
	})
}

// show completes the story.
func (v *review) show(p progress) {
	v.progress = p
	v.done, v.story = true, v.Story(v.progress.habit.Idea)
	v.chart = v.chartOf(0, v.Len())
	if _, onStory := v.replay.Stack.Top().(*story); onStory {
		v.replay.Stack.Surface().Focus("") // so that the worst turning point takes it
	}
}

// keepMistakes keeps the worst of the mistakes that the review has confirmed, to be tried again.
func (v *review) keepMistakes() {
	const maxKept = 5
	mistakes, found := v.Mistakes(ai.Mistake), map[string]library.Mistake{}
	for _, m := range mistakes[:min(len(mistakes), maxKept)] {
		position := session.SetUp(m.Board, 0)
		position.Rules = position.Rules.WithDeal(v.game.Rules().Deal())
		if key, err := position.MarshalText(); err == nil {
			found[string(key)] = library.Mistake{Game: v.game.Notes.ID, Move: m.Move, FoundUnix: v.replay.Now().Unix()}
		}
	}
	v.replay.current.Library().Learn(library.Learning{Mistakes: found})
}

// gameAt returns a copy of the game that stands before a move.
func (v *review) gameAt(move int) *core.Game {
	game := v.replay.whole()
	game.Seek(move)
	return game
}
