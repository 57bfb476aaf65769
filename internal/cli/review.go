//go:build !js

package cli

import (
	"context"
	"flag"
	"fmt"
	"strings"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/coach/thinker"
)

// reviewReport is what review prints with -json.
type reviewReport struct {
	Moves         int            `json:"moves"`
	Skill         float64        `json:"skill"`
	Level         string         `json:"level"`
	Luck          float64        `json:"luck"`
	Grades        gradeCounts    `json:"grades"`
	TurningPoints []turningPoint `json:"turning_points"` // worst first
	Habit         coach.Code     `json:"habit,omitempty"`
	Mistakes      []mistake      `json:"mistakes"` // worst first
}

type turningPoint struct {
	Move   int        `json:"move"` // from 1, as are the bad moves around it
	From   int        `json:"from"`
	To     int        `json:"to"`
	Reason coach.Code `json:"reason"`
}

type gradeCounts struct {
	Best       int `json:"best"`
	Good       int `json:"good"`
	Inaccuracy int `json:"inaccuracy"`
	Mistake    int `json:"mistake"`
	Blunder    int `json:"blunder"`
}

type mistake struct {
	Move   int     `json:"move"` // from 1
	Played string  `json:"played"`
	Best   string  `json:"best"`
	Loss   float64 `json:"loss"`
	Grade  string  `json:"grade"`
	// Reason says what Better, the coach's move, does that Played does not.
	Better string     `json:"better"`
	Reason coach.Code `json:"reason"`
}

func (p *Program) review(flags *flag.FlagSet, operands func() ([]string, error)) error {
	asJSON := flags.Bool("json", false, "print skill, luck, the turning points and every mistake as JSON")
	think, model := thinkFlag(flags, "a fixed amount of work, the same on every machine"), modelFlag(flags)
	name, err := oneFile(operands)
	if err != nil {
		return err
	}
	game, _, err := p.readGame(name)
	if err != nil {
		return err
	}
	review := coach.NewReview(game, game.State().Moves) // the moves that have not been undone
	if *think > 0 {
		review.LookOnce(ai.Limit{Time: *think})
	}
	p.answerAll(review, game.Rules().Deal(), *model)
	return p.printReport(reportReview(review), *asJSON)
}

// answerAll has the AI answer a review's questions until it is whole.
func (p *Program) answerAll(review *coach.Review, deal core.Deal, model string) {
	pool, progress := thinker.NewPool(p.poolOptions(model)), p.startProgress()
	for question, more := review.Next(); more; question, more = review.Next() {
		var advice []ai.Advice
		request := thinker.Request{Boards: question.Boards, Deal: deal, Limit: question.Limit}
		pool.Rate(context.Background(), request, func(_ int, run []ai.Advice) { advice = append(advice, run...) })
		question.Answer(advice)
		progress.report(review.Progress(), fmt.Sprintf("%d of %d moves", len(review.Moves), review.Len()))
	}
}

func reportReview(review *coach.Review) reviewReport {
	counts, habit := review.Grades(), review.Slips().Costliest
	skill, _ := review.Skill()
	report := reviewReport{
		Moves: review.Len(), Skill: float64(skill) / 100, Level: skill.Level().String(), Luck: review.Luck(),
		Grades:        gradeCounts{counts[ai.Best], counts[ai.Good], counts[ai.Inaccuracy], counts[ai.Mistake], counts[ai.Blunder]},
		Habit:         habit,
		TurningPoints: []turningPoint{}, Mistakes: []mistake{}, // never null
	}
	for _, point := range review.Story(habit).TurningPoints {
		report.TurningPoints = append(report.TurningPoints, turningPoint{point.Move + 1, point.From + 1, point.To + 1, point.Reason.Code})
	}
	for _, m := range review.Mistakes(ai.Inaccuracy) {
		report.Mistakes = append(report.Mistakes, mistake{
			Move: m.Move + 1, Played: m.Played.String(), Best: m.Strongest.String(), Loss: m.Loss, Grade: m.Grade.String(),
			Better: m.Better.String(), Reason: m.Reason.Code,
		})
	}
	return report
}

func (r reviewReport) String() string {
	const listed = 10
	if r.Moves == 0 {
		return "The game has no moves to review.\n"
	}
	var text strings.Builder
	g := r.Grades
	fmt.Fprintf(&text, "Moves %d, skill %.0f of 100 (%s), luck %.0f of 100\n", r.Moves, 100*r.Skill, r.Level, 100*r.Luck)
	fmt.Fprintf(&text, "Best %d, good %d, inaccuracies %d, mistakes %d, blunders %d\n", g.Best, g.Good, g.Inaccuracy, g.Mistake, g.Blunder)
	for _, point := range r.TurningPoints {
		fmt.Fprintf(&text, "Turning point at move %d: %s\n", point.Move, point.Reason)
	}
	if len(r.Mistakes) > 0 {
		text.WriteString("\n   move  played  best     loss  grade       reason\n")
	}
	for _, m := range r.Mistakes[:min(listed, len(r.Mistakes))] {
		fmt.Fprintf(&text, "%7d  %-6s  %-5s  %5.1f%%  %-10s  %s\n", m.Move, m.Played, m.Best, 100*m.Loss, m.Grade, m.Reason)
	}
	if more := len(r.Mistakes) - listed; more > 0 {
		fmt.Fprintf(&text, "and %d more, which -json lists\n", more)
	}
	return text.String()
}
