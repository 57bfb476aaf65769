//go:build !js

package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/coach/thinker"
	"twenty48/internal/control"
	"twenty48/internal/formats"
	"twenty48/internal/launch"
	"twenty48/internal/session"
)

// hintReport is what hint prints with -json.
type hintReport struct {
	Hint    string `json:"hint"`
	Outlook struct {
		// Each is null if the move is not legal.
		Up    *float64 `json:"up"`
		Down  *float64 `json:"down"`
		Left  *float64 `json:"left"`
		Right *float64 `json:"right"`
	} `json:"outlook"`
	Depth int `json:"depth"`
	// Why has the reason against each legal move, beside each other one.
	Why map[string]map[string]coach.Code `json:"why,omitzero"`
}

func (p *Program) hint(flags *flag.FlagSet, operands func() ([]string, error)) error {
	asJSON := flags.Bool("json", false, "print the hint, each direction's outlook and the depth as JSON")
	why := flags.Bool("why", false, "add the reasons that the coach finds against each move, from the boards alone")
	think, model := thinkFlag(flags, launch.DefaultThinkTime.String()), modelFlag(flags)
	rules := newRuleFlags(flags)
	rest, err := operands()
	switch {
	case err != nil:
		return err
	case len(rest) != 1:
		return usageError{errors.New("give one BOARD, such as 2,2,0,0/0,4,0,0/0,0,0,0/0,0,0,8, or - for standard input")}
	}
	game, err := p.readPosition(rest[0])
	if err == nil {
		game, err = rules.applyTo(game)
	}
	if err != nil {
		return err
	}
	var advice ai.Advice
	if game.CanMove() {
		limit := ai.Limit{Time: cmp.Or(*think, launch.DefaultThinkTime)}
		advice, err = thinker.NewLocal(directly, p.poolOptions(*model)).Advise(game.State().Board, game.Rules().Deal(), limit)
		if err != nil {
			return err
		}
	}
	report := reportHint(advice)
	if *why {
		report.Why = reasonsOn(game.State().Board, game.Rules().Deal(), advice.Legal)
	}
	if *asJSON {
		return json.NewEncoder(p.Out).Encode(report)
	}
	_, err = io.WriteString(p.Out, describeHint(advice)+describeReasons(report.Why))
	return err
}

// readPosition reads a board in any notation, or a game, from the text itself or
// from standard input.
func (p *Program) readPosition(text string) (*core.Game, error) {
	if text == standardStream {
		game, _, err := p.readGame(text)
		return game, err
	}
	if board, err := core.ParseBoard(text); err == nil {
		return core.NewGame(session.SetUp(board, 0))
	}
	content, err := formats.Read([]byte(text))
	if err == nil && content.Game == nil {
		err = errors.New("this is not a board")
	}
	if content.Warning != nil {
		p.say(content.Warning.Error())
	}
	return content.Game, err
}

func reportHint(advice ai.Advice) hintReport {
	outlook := func(d core.Direction) *float64 {
		if !advice.Legal[d] {
			return nil
		}
		return &advice.Outlook[d]
	}
	report := hintReport{Hint: control.Hint(advice), Depth: advice.Depth}
	o := &report.Outlook
	o.Up, o.Down, o.Left, o.Right = outlook(core.Up), outlook(core.Down), outlook(core.Left), outlook(core.Right)
	return report
}

func reasonsOn(board core.Board, deal core.Deal, legal [4]bool) map[string]map[string]coach.Code {
	reasons := map[string]map[string]coach.Code{}
	for _, move := range core.Directions() {
		if !legal[move] {
			continue
		}
		reasons[move.String()] = map[string]coach.Code{}
		for _, other := range core.Directions() {
			if legal[other] && other != move {
				reasons[move.String()][other.String()] = coach.Compare(board, deal, move, other).Code
			}
		}
	}
	return reasons
}

func describeReasons(reasons map[string]map[string]coach.Code) string {
	var text strings.Builder
	for _, move := range core.Directions() {
		for _, other := range core.Directions() {
			if code := reasons[move.String()][other.String()]; code != "" && code != coach.Other {
				fmt.Fprintf(&text, "Against %v, beside %v: %s\n", move, other, code)
			}
		}
	}
	return text.String()
}

// describeHint lists the directions from the best down.
func describeHint(advice ai.Advice) string {
	if !advice.CanMove() {
		return "No move is possible.\n"
	}
	rank := func(d core.Direction) float64 {
		switch {
		case d == advice.Best:
			return 2
		case !advice.Legal[d]:
			return -1
		}
		return advice.Outlook[d]
	}
	directions := core.Directions()
	slices.SortStableFunc(directions[:], func(a, b core.Direction) int { return cmp.Compare(rank(b), rank(a)) })

	var text strings.Builder
	fmt.Fprintf(&text, "Best move: %v (depth %d)\n", advice.Best, advice.Depth)
	for _, d := range directions {
		if advice.Legal[d] {
			fmt.Fprintf(&text, "  %-5v  outlook %5.1f%%  %v\n", d, 100*advice.Outlook[d], advice.Judge(d).Grade)
		} else {
			fmt.Fprintf(&text, "  %-5v  moves nothing\n", d)
		}
	}
	return text.String()
}
