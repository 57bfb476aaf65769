package coach

import (
	"slices"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/coach/thinker"
	"twenty48/internal/play"
	"twenty48/internal/ui"
)

// review is the coach's review of a game, as it comes in from the AI. Three screens show
// it: the [story], the [comparison] of two moves, and the [walkthrough].
type review struct {
	*coach.Review
	// replay has the game, and all that the screens use.
	replay Replay
	game   *core.Game

	done   bool
	story  coach.Story // once done
	chart  *ui.Chart
	cancel func()
}

// ReviewStored opens the review of one of the player's games.
func (r Replay) ReviewStored(id uint64) {
	if replay := r.ofStored(id); replay != nil {
		replay.askForReview()
	}
}

// ReviewStoredAt is ReviewStored, with the moves open at one of them, counted from 0.
func (r Replay) ReviewStoredAt(id uint64, move int) {
	if replay := r.ofStored(id); replay != nil {
		replay.openReview(func(v *review) { v.walkFrom(move) })
	}
}

func (r *Replay) askForReview() { r.openReview(func(*review) {}) }

// openReview starts the review once the player agrees, and then calls opened.
func (r *Replay) openReview(opened func(*review)) {
	r.playing = false
	game := r.whole()
	r.Consent.beforeReview(game, func() {
		v := &review{Review: coach.NewReview(game, game.Len()), replay: *r, game: game}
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
	}
	v.chart = v.newChart()
	if !more {
		return
	}
	var advice []ai.Advice
	request := thinker.Request{Boards: question.Boards, FourChance: v.game.Rules().FourChance, Limit: question.Limit}
	v.cancel = v.replay.AI.Thinker.Think(request, func(_ int, run []ai.Advice) {
		// The mark comes with the first answer, so a review that never starts costs nothing.
		if len(v.Moves)+len(advice) == 0 {
			v.replay.Session.Analyse(v.game)
		}
		advice = append(advice, run...)
		if len(advice) < len(question.Boards) {
			return
		}
		question.Answer(advice)
		v.ask()
	})
}

func (v *review) finish() {
	v.done, v.story = true, v.Story()
	r := &v.replay
	if _, onStory := r.Stack.Top().(*story); onStory {
		r.Stack.Surface().Focus("") // so that the worst turning point takes it
	}
	// What the weaker player makes of a game, for want of the model, is not worth keeping.
	if !r.stored || v.game.Notes.Autoplayed || r.AI.Thinker.Status().Fault != nil {
		return
	}
	if skill, enough := v.Skill(); enough {
		r.Session.Library().SaveSkill(play.Summarize(v.game), int(skill))
	}
	if r.OnMistakes != nil {
		r.OnMistakes(v.game, v.Mistakes(ai.Mistake))
	}
}

// newChart has a point for each run of moves, the lowest in it, and a mark where each
// turning point began.
func (v *review) newChart() *ui.Chart {
	const mostPoints = 120
	run := max(1, (v.Len()+mostPoints-1)/mostPoints)
	chart := new(ui.Chart)
	for some := range slices.Chunk(v.Standing(), run) {
		chart.Values = append(chart.Values, slices.Min(some))
	}
	chart.Pending = (v.Len()+run-1)/run - len(chart.Values)
	for i, point := range v.story.TurningPoints {
		chart.Marks = append(chart.Marks, ui.Mark{Index: point.From / run, Grave: i == 0})
	}
	return chart
}

// tryFrom starts a practice game at the position before a move.
func (v *review) tryFrom(move int) {
	replay := v.replay.of(v.replay.whole())
	replay.reel.Seek(move)
	replay.tryFromHere()
}
