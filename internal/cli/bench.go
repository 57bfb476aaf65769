//go:build !js

package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"runtime"
	"time"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/ai/ntuple"
	"twenty48/internal/ai/solver"
)

const (
	benchThinkTime = time.Millisecond
	maxBenchGames  = 1_000_000
	maxBenchCores  = 1024
	// On a board of more than largeBoard cells a game hardly ever ends, so it is
	// stopped after largeBoardMoves unless -max-moves says otherwise.
	largeBoard      = 20
	largeBoardMoves = 10_000
)

// benchmark is the options of the bench command.
type benchmark struct {
	benchSpan
	games, maxMoves, cores int
	rules                  core.Rules
	seed                   uint64
	limit                  ai.Limit
	greedy, loss           bool
	solution               *solver.Solution // nil unless loss is set
}

func (p *Program) bench(flags *flag.FlagSet, operands func() ([]string, error)) error {
	var b benchmark
	flags.IntVar(&b.games, "games", 100, "play `N` games")
	flags.Uint64Var(&b.seed, "seed", 1, "the seed `N` of the first game; the next has N+1, and so on")
	flags.IntVar(&b.maxMoves, "max-moves", 0, fmt.Sprintf("stop a game after `N` moves (default %d on more than %d cells)", largeBoardMoves, largeBoard))
	flags.IntVar(&b.limit.Depth, "depth", 0, "look `N` moves ahead however long it takes, which gives the same games every time")
	flags.IntVar(&b.limit.Work, "work", 0, "think about at most `N` boards a move, which gives the same games on every machine")
	flags.BoolVar(&b.loss, "loss", false, "on 2x4 and 3x3, solve the size first, and report what the moves lose against perfect play")
	flags.BoolVar(&b.greedy, "greedy", false, "play the baseline instead: the most points at once, and then the most empty cells")
	flags.IntVar(&b.cores, "cores", runtime.GOMAXPROCS(0), "play `N` games at once, each on one core")
	asJSON := flags.Bool("json", false, "print the results as JSON")
	think, modelName := thinkFlag(flags, benchThinkTime.String()), modelFlag(flags)
	bot, rules := botFlags(flags), newRuleFlags(flags)
	b.addFlags(flags)
	err := noOperands("bench", operands)
	if err != nil {
		return err
	}
	b.limit.Time = *think
	if isGiven(flags, "from") {
		err = p.readStarts(&b, rules)
	} else {
		b.rules, err = rules.rules()
	}
	if err != nil {
		return err
	}
	if err := cmp.Or(b.check(flags), bot.check(flags)); err != nil {
		return usageError{err}
	}
	if b.limit == (ai.Limit{}) && bot.command != nil {
		b.limit.Depth = 1 // or the built-in player would take far longer than the bot
	}
	if b.limit == (ai.Limit{}) {
		b.limit.Time = benchThinkTime
	}
	if b.maxMoves == 0 && b.rules.Size.Cells() > largeBoard {
		b.maxMoves = largeBoardMoves
		p.say(fmt.Sprintf("games on %v hardly ever end, so each stops after %d moves; -max-moves changes that", b.rules.Size, b.maxMoves))
	}
	b.maxMoves = min(cmp.Or(b.maxMoves, core.MaxMoves), core.MaxMoves)
	if b.loss {
		b.solution, err = p.solveSize(b.rules.Size)
		if err != nil {
			return err
		}
	}

	if bot.command != nil {
		return p.benchBot(b, bot, *modelName, *asJSON)
	}
	return p.printReport(reportBench(b, p.playGames(b, p.strategies(b, *modelName))), *asJSON)
}

// isGiven reports whether a flag was on the command line.
func isGiven(flags *flag.FlagSet, name string) (found bool) {
	flags.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
}

func (b benchmark) check(flags *flag.FlagSet) error {
	given := func(name string) bool { return isGiven(flags, name) }
	switch {
	case b.games < 1 || b.games > maxBenchGames:
		return fmt.Errorf("-games is from 1 to %d", maxBenchGames)
	case b.cores < 1 || b.cores > maxBenchCores:
		return fmt.Errorf("-cores is from 1 to %d", maxBenchCores)
	case given("max-moves") && b.maxMoves < 1:
		return errors.New("-max-moves is at least 1")
	case given("depth") && (b.limit.Depth < 1 || b.limit.Depth > ai.MaxDepth):
		return fmt.Errorf("-depth is from 1 to %d", ai.MaxDepth)
	case given("work") && b.limit.Work < 1:
		return errors.New("-work is at least 1")
	case given("depth") && given("think"):
		return errors.New("give -think or -depth, not both")
	case given("work") && given("think"):
		return errors.New("give -think or -work, not both")
	case given("until") && b.lastTile(b.rules.Merge()) == 0:
		return fmt.Errorf("-until %d is no tile that a merge can make", b.until)
	case b.rules.TimeLimitMillis > 0 || b.rules.PowerUps:
		return errors.New("bench plays with no clock and no power-ups")
	case b.loss && b.rules != core.Classic(b.rules.Size):
		return errors.New("-loss needs the classic rules")
	case b.loss && !solver.CanSolve(b.rules.Size):
		return errors.New("-loss needs a size that can be solved: 2x4 or 3x3")
	case b.loss && (given("from") || given("until")):
		return errors.New("-loss needs whole games: leave out -from and -until")
	case b.greedy && (given("depth") || given("think") || given("work") || given("model")):
		return errors.New("-greedy does not think: leave out -think, -depth, -work and -model")
	}
	return nil
}

// strategy chooses a move on a board that has one.
type strategy func(core.Board) core.Direction

// strategies returns a function that makes a strategy for one core.
func (p *Program) strategies(b benchmark, modelName string) func() strategy {
	if b.greedy {
		return func() strategy { return greedy }
	}
	var model *ai.Model
	if size, ok := ntuple.SizeFor(b.rules.Size); ok {
		model = p.modelFiles(modelName).loadWhole(size)
	}
	deal := b.rules.Deal()
	return func() strategy {
		player := ai.NewPlayer(ai.Options{Model: model, Now: p.Now})
		return func(board core.Board) core.Direction {
			return player.AdviseUnder(context.Background(), board, deal, b.limit).Best
		}
	}
}

// greedy takes the most points at once, and then the most empty cells.
func greedy(board core.Board) (best core.Direction) {
	maxPoints, maxEmpty := int64(-1), 0
	for _, d := range core.Directions() {
		slid, points := board.Slide(d, nil)
		empty := 0
		for _, tile := range slid.All() {
			if tile == 0 {
				empty++
			}
		}
		if slid != board && (points > maxPoints || points == maxPoints && empty > maxEmpty) {
			best, maxPoints, maxEmpty = d, points, empty
		}
	}
	return best
}
