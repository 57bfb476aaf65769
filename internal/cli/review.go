//go:build !js

package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach/thinker"
)

// reviewReport is what review prints with -json.
type reviewReport struct {
	Moves    int         `json:"moves"`
	Accuracy float64     `json:"accuracy"`
	Grades   gradeCounts `json:"grades"`
	Mistakes []mistake   `json:"mistakes"` // worst first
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
}

func (p *Program) review(flags *flag.FlagSet, operands func() ([]string, error)) error {
	limit := thinker.ReviewLimit()
	asJSON := flags.Bool("json", false, "print the accuracy, the grades and every mistake as JSON")
	think, model := thinkFlag(flags, "a fixed amount of work, which gives the same grades every time"), modelFlag(flags)
	name, err := oneFile(operands)
	if err != nil {
		return err
	}
	game, _, err := p.readGame(name)
	if err != nil {
		return err
	}
	if *think > 0 {
		limit = ai.Limit{Time: *think}
	}
	report := reportReview(p.judge(game, limit, *model))
	if *asJSON {
		return json.NewEncoder(p.Out).Encode(report)
	}
	_, err = io.WriteString(p.Out, report.String())
	return err
}

// judge grades the moves that have not been undone.
func (p *Program) judge(game *core.Game, limit ai.Limit, model string) []ai.Verdict {
	boards, moves := make([]core.Board, game.State().Moves), game.Record().Moves
	for i := range boards {
		boards[i] = game.StateAt(i).Board
	}
	verdicts, progress := make([]ai.Verdict, 0, len(boards)), p.startProgress()
	request := thinker.Request{Boards: boards, FourChance: game.Rules().FourChance, Limit: limit}
	thinker.NewPool(p.poolOptions(model)).Rate(context.Background(), request, func(first int, run []ai.Advice) {
		for i, advice := range run {
			verdicts = append(verdicts, advice.Judge(moves[first+i]))
		}
		progress.report(float64(len(verdicts))/float64(len(boards)), fmt.Sprintf("%d of %d moves", len(verdicts), len(boards)))
	})
	return verdicts
}

func reportReview(verdicts []ai.Verdict) reviewReport {
	var counts [ai.Blunder + 1]int
	mistakes := []mistake{} // never null
	for i, v := range verdicts {
		counts[v.Grade]++
		if v.Grade >= ai.Inaccuracy {
			mistakes = append(mistakes, mistake{i + 1, v.Played.String(), v.Better.String(), v.Loss, v.Grade.String()})
		}
	}
	slices.SortStableFunc(mistakes, func(a, b mistake) int { return cmp.Compare(b.Loss, a.Loss) })
	grades := gradeCounts{counts[ai.Best], counts[ai.Good], counts[ai.Inaccuracy], counts[ai.Mistake], counts[ai.Blunder]}
	return reviewReport{len(verdicts), ai.Accuracy(verdicts), grades, mistakes}
}

func (r reviewReport) String() string {
	const listed = 10
	if r.Moves == 0 {
		return "The game has no moves to review.\n"
	}
	var text strings.Builder
	g := r.Grades
	fmt.Fprintf(&text, "Moves %d, accuracy %.1f%%\n", r.Moves, 100*r.Accuracy)
	fmt.Fprintf(&text, "Best %d, good %d, inaccuracies %d, mistakes %d, blunders %d\n", g.Best, g.Good, g.Inaccuracy, g.Mistake, g.Blunder)
	if len(r.Mistakes) > 0 {
		text.WriteString("\n   move  played  best     loss  grade\n")
	}
	for _, m := range r.Mistakes[:min(listed, len(r.Mistakes))] {
		fmt.Fprintf(&text, "%7d  %-6s  %-5s  %5.1f%%  %s\n", m.Move, m.Played, m.Best, 100*m.Loss, m.Grade)
	}
	if more := len(r.Mistakes) - listed; more > 0 {
		fmt.Fprintf(&text, "and %d more, which -json lists\n", more)
	}
	return text.String()
}
