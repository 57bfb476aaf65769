package coach

import (
	"fmt"
	"strings"

	"twenty48/internal/coach"
	"twenty48/internal/screens/explain"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// story is the first screen of a review: skill, what went well, the turning
// points, and the one habit to work on.
type story struct{ *review }

// OnClose implements [screens.Closer].
func (s *story) OnClose() {
	if s.cancel != nil {
		s.cancel()
	}
}

// Build implements [screens.Screen].
func (s *story) Build(frame *widget.Frame) *ui.Node {
	w := s.replay.Words
	if !s.done {
		return frame.Page(w.T("Review"), s.figures(), s.waiting(), s.everyMove())
	}
	return frame.Page(w.T("Review"), s.figures(), s.caveat(), s.luck(), s.praise(), s.turningPoints(), s.habit(), s.tryMistakes(), s.everyMove())
}

func (s *story) tryMistakes() *ui.Node {
	r, id := s.replay, s.game.Notes.ID
	if !r.stored || len(r.current.Library().DueMistakes(id)) == 0 {
		return nil
	}
	return widget.Entry("try-mistakes", r.Words.T("Try your mistakes again"), ui.IconFlag, func() { r.teacher.OpenMistakesOf(id) })
}

func (s *story) waiting() *ui.Node {
	w, ai := s.replay.Words, s.replay.ai
	n := widget.Column(5, widget.Note(w.T("Thinking…")), widget.Bar(s.Progress()))
	switch {
	case ai.Broken():
		n = widget.Paragraph(w.T("The AI cannot start."))
	case ai.Loading():
		n = ai.Progress()
	}
	n.Role, n.Pad = ui.RoleStatus, ui.Pad(0, widget.Gap)
	return n
}

func (s *story) figures() *ui.Node {
	w := s.replay.Words
	skill, enough := s.Skill()
	switch {
	case s.Outplayed():
		return widget.Note(w.T("You did far better than the AI expected, so it marks only the gravest moves."))
	case !enough:
		return widget.OnlyIf(s.done, widget.Note(w.T("This game had too few real choices to measure skill.")))
	}
	withLevel := func(skill coach.Skill) string {
		return session.Dotted(w.Number(int64(skill)), explain.Level(w, skill.Level()))
	}
	figures := widget.EvenRow(widget.Figure(w.T("SKILL"), withLevel(skill)))
	if recent := s.progress; recent.games > 1 {
		figures = widget.EvenRow(
			widget.Figure(w.T("SKILL"), w.Number(int64(skill))),
			widget.Figure(w.N("LAST {0} GAME|LAST {0} GAMES", recent.games), withLevel(recent.skill)))
	}
	figures.ID = "skill"
	return figures
}

// caveat is nil unless the game has power-ups, of which the coach knows nothing.
func (s *story) caveat() *ui.Node {
	return widget.OnlyIf(s.game.Rules().PowerUps, widget.Note(s.replay.Words.T("The coach judges moves as if there were no power-ups.")))
}

// luck tells of the new tiles only if they fell unusually.
func (s *story) luck() *ui.Node {
	const unusual = 0.15
	w, luck := s.replay.Words, s.Luck()
	switch {
	case luck <= unusual:
		return widget.Note(w.T("The new tiles fell worse than in {0} of games.", w.WholePercent(min(1-luck, 0.99))))
	case luck >= 1-unusual:
		return widget.Note(w.T("The new tiles fell better than in {0} of games.", w.WholePercent(min(luck, 0.99))))
	}
	return nil
}

// praise says only what is true, so it may be nil.
func (s *story) praise() *ui.Node {
	const mostly, often = 0.8, 0.6
	w, told := s.replay.Words, s.story
	var sentences []string
	if told.Top > 0 {
		sentences = append(sentences, w.T("You made {0} on move {1}.", told.Top.String(), w.Number(int64(told.TopAt+1))))
	}
	_, enough := s.Skill()
	switch sound := float64(told.Sound) / float64(max(1, told.Choices)); {
	case told.InCorner >= mostly:
		sentences = append(sentences, w.T("Your largest tile was in a corner {0} of the time.", w.WholePercent(told.InCorner)))
	case enough && sound >= often:
		sentences = append(sentences, w.T("Where the choice mattered, you chose well {0} of the time.", w.WholePercent(sound)))
	}
	return widget.OnlyIf(len(sentences) > 0, widget.Section(w.T("What went well"), widget.Paragraph(strings.Join(sentences, " "))))
}

func (s *story) turningPoints() *ui.Node {
	w := s.replay.Words
	entries := s.turningPointEntries(func(point coach.TurningPoint) {
		s.replay.Stack.Open(&comparison{review: s.review, move: point.Move, point: &point})
	})
	if len(entries) == 0 {
		return widget.Section(w.T("Turning points"), widget.Paragraph(w.T("No one move set this game back by much.")))
	}
	widget.FocusedFirst(entries[0])
	return widget.Section(w.T("Turning points, the worst first"), entries...)
}

// turningPointEntries returns a button for each turning point.
func (v *review) turningPointEntries(open func(coach.TurningPoint)) (entries []*ui.Node) {
	w := v.replay.Words
	for i, point := range v.story.TurningPoints {
		name, when := explain.Name(w, point.Reason.Code), w.T("Move {0} of {1}", w.Number(int64(point.Move+1)), w.Number(int64(v.Len())))
		if point.Ended {
			when = session.Dotted(when, w.T("it led to the end"))
		}
		if habit := v.progress.habit.Idea; point.Reason.Code == habit {
			when = session.Dotted(when, w.T("your habit"))
		}
		title := widget.Paragraph(name)
		title.Text.Bold = true
		content := widget.Tight(widget.Row(widget.Gap, widget.Grow(widget.Column(0, title, widget.Note(when))), widget.Icon(ui.IconForward, theme.SoftText)))
		entries = append(entries, widget.Pressable(fmt.Sprint("turning-point-", i), session.Dotted(name, when), func() { open(point) }, widget.Chip(content, ui.Pad(12, 6))))
	}
	return entries
}

func (s *story) habit() *ui.Node {
	w, habit, times := s.replay.Words, s.progress.habit, s.progress.times
	if habit.Idea == "" {
		return nil
	}
	var rates []string
	for _, rate := range habit.Rates {
		rates = append(rates, w.Number(int64(rate)))
	}
	return widget.Section(w.T("One habit to work on"),
		widget.Paragraph(explain.Habit(w, habit.Idea)),
		widget.OnlyIf(times > 0, widget.Note(w.N("It would have helped on {0} move of this game.|It would have helped on {0} moves of this game.", times))),
		widget.OnlyIf(len(rates) > 1, widget.Note(w.T("Slips in 100 moves, game by game: {0}", strings.Join(rates, ", ")))),
		widget.OnlyIf(habit.Halved(), widget.Paragraph(w.T("You have cut them by half or more."))),
		widget.Entry("habit-lesson", w.T("Open its lesson"), ui.IconCap, func() { s.replay.teacher.OpenLesson(habit.Idea.Rule()) }))
}

// everyMove is the chart, as the button that leads to the moves.
func (s *story) everyMove() *ui.Node {
	w := s.replay.Words
	if len(s.Moves) == 0 {
		return nil
	}
	label, chart := w.T("Go through the moves"), &ui.Node{Chart: s.chart, Box: ui.Box{MinHeight: 64, Pad: ui.Pad(2, 4)}}
	title := widget.Tight(widget.Row(widget.Gap, widget.Grow(widget.Bold(label, widget.BodySize, theme.Text)), widget.Icon(ui.IconForward, theme.SoftText)))
	content := widget.Column(2, title, widget.Note(w.T("The line shows how safe your position was.")), chart)
	return widget.Pressable("every-move", label, func() {
		first := 0
		if points := s.story.TurningPoints; len(points) > 0 {
			first = points[0].Move
		}
		s.walkFrom(first)
	}, widget.Chip(content, ui.Pad(12, 8)))
}
