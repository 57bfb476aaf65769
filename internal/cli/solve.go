//go:build !js

package cli

import (
	"errors"
	"flag"
	"fmt"

	"twenty48/core"
	"twenty48/internal/ai/solver"
)

// solveReport is what solve prints with -json.
type solveReport struct {
	Size   string  `json:"size"`
	Mean   float64 `json:"mean"`
	Boards int     `json:"boards"`
}

func (p *Program) solve(flags *flag.FlagSet, operands func() ([]string, error)) error {
	asJSON := flags.Bool("json", false, "print the result as JSON")
	rules := newRuleFlags(flags)
	rest, err := operands()
	if err != nil {
		return err
	}
	if len(rest) != 1 {
		return usageError{errors.New("give one SIZE, 2x4 or 3x3, or one BOARD of 4x4")}
	}
	if !isSize(rest[0]) {
		return p.solveFormation(rest[0], rules, *asJSON)
	}
	if _, err := rules.applyTo(nil); err != nil {
		return err
	}
	size, err := core.ParseSize(rest[0])
	if err != nil {
		return err
	}
	solution, err := p.solveSize(size)
	if err != nil {
		return err
	}
	return p.printReport(solveReport{size.String(), solution.MeanScore(), solution.Boards()}, *asJSON)
}

func (r solveReport) String() string {
	return fmt.Sprintf("Perfect play on %s has a mean score of %.2f. A slide can leave %d different boards.\n", r.Size, r.Mean, r.Boards)
}

func (p *Program) solveSize(size core.Size) (*solver.Solution, error) {
	progress := p.startProgress()
	return solver.Solve(size, func(share float64) { progress.report(share, "solving "+size.String()) })
}
