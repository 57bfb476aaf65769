//go:build !js

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"twenty48/core"
	"twenty48/internal/ai/solver"
)

// formationReport is what solve prints of a board with -json.
type formationReport struct {
	Goal   int64   `json:"goal"`
	Chance float32 `json:"chance"`
	// Moves has the chance after each move that leaves the six tiles in place.
	Moves map[string]float32 `json:"moves"`
}

func (p *Program) solveFormation(text string, rules *ruleFlags, asJSON bool) error {
	game, err := p.readPosition(text)
	if err == nil {
		game, err = rules.applyTo(game)
	}
	if err != nil {
		return err
	}
	if given := game.Rules(); given.Deal() != core.Classic(given.Size).Deal() || given.MoveLimit > 0 || given.TimeLimitMillis > 0 || given.PowerUps {
		return errors.New("only the classic rules can be solved")
	}
	progress := p.startProgress()
	goal, chances, err := solver.SolveBoard(game.State().Board, func(share float64) { progress.report(share, "solving") })
	if err != nil {
		return err
	}
	report := formationReport{Goal: goal.Value(), Moves: map[string]float32{}}
	for move, chance := range chances {
		report.Chance, report.Moves[move.String()] = max(report.Chance, chance), chance
	}
	return p.printReport(report, asJSON)
}

func (r formationReport) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "If the six largest tiles stay put, perfect play makes another %d beside the smallest in %.2f%% of games.\n", r.Goal, 100*r.Chance)
	moves := slices.Sorted(maps.Keys(r.Moves))
	slices.SortStableFunc(moves, func(a, b string) int { return cmp.Compare(r.Moves[b], r.Moves[a]) })
	for _, move := range moves {
		fmt.Fprintf(&text, "  %-5s  %6.2f%%\n", move, 100*r.Moves[move])
	}
	return text.String()
}

// isSize reports whether what solve was given is meant as a SIZE, not as a BOARD.
func isSize(text string) bool {
	const longest = len("10x10")
	return text != standardStream && len(text) <= longest && !strings.Contains(text, "/")
}
