//go:build !js

package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"math"
	"os"
	"runtime"
	"time"

	"twenty48/core"
	"twenty48/internal/ai/ntuple"
	"twenty48/internal/ai/solver"
	"twenty48/internal/ai/train"
	"twenty48/internal/platform/wholefile"
)

// training is the options of the train command.
type training struct {
	checkpoint, from, out  string
	moves, megabytes, rate float64
	every                  time.Duration
	cores                  int
	seed                   uint64
	refit, endgame         bool
	size                   core.Size // zero unless given
}

// defaultTraining returns the number of moves and the megabytes that suit a size.
func defaultTraining(size core.Size, endgame bool) (moves, megabytes float64) {
	if endgame {
		return 5e8, 3.1
	}
	switch size.String() {
	case "2x4":
		return 1e7, 0.4
	case "3x3":
		return 2e7, 1.5
	case "3x4":
		return 1e9, 2.99
	}
	return 3e9, 7.9
}

func (p *Program) train(flags *flag.FlagSet, operands func() ([]string, error)) error {
	var o training
	flags.Func("size", "train for boards of this `SIZE`: 2x4, 3x3, 3x4 or 4x4 (default: that of the checkpoint or -from, or else 4x4)", func(text string) (err error) {
		o.size, err = parseModelSize(text)
		return err
	})
	flags.BoolVar(&o.endgame, "endgame", false, "train an endgame for the shipped model of 4x4, which takes 10 GB of memory")
	flags.StringVar(&o.out, "out", "twenty48.model", "pack the model into this `FILE` at the end")
	flags.StringVar(&o.checkpoint, "checkpoint", "", "keep the training in this `FILE`, and go on from it if it exists (default: -out with .checkpoint added)")
	flags.StringVar(&o.from, "from", "", "with no checkpoint yet, start from this model or checkpoint `FILE`")
	flags.Float64Var(&o.moves, "moves", 0, "stop when the network has learnt from `N` moves in all, earlier runs included (default: what suits the size, 3e9 on 4x4)")
	flags.Float64Var(&o.megabytes, "megabytes", 0, "the largest size of the packed model, in `MB` (default: what suits the size, 7.9 on 4x4)")
	flags.Float64Var(&o.rate, "rate", 1, "the learning `RATE`, above 0 and up to 1; lower it for the last part of a training")
	flags.BoolVar(&o.refit, "refit", false, "add no weights to those of the packed model in -from, so that packing again loses little")
	flags.DurationVar(&o.every, "every", 10*time.Minute, "the `TIME` between checkpoints")
	flags.IntVar(&o.cores, "cores", runtime.NumCPU(), "use `N` cores")
	flags.Uint64Var(&o.seed, "seed", 1, "the seed `N` of the training games")
	switch err := noOperands("train", operands); {
	case err != nil:
		return err
	case !(o.moves >= 0 && o.moves <= 1e18):
		return usageError{errors.New("-moves is from 0 to 1e18")}
	case isGiven(flags, "megabytes") && !(o.megabytes > 0 && o.megabytes <= 100):
		return usageError{errors.New("-megabytes is above 0 and at most 100")}
	case !(o.rate > 0 && o.rate <= 1):
		return usageError{errors.New("-rate is above 0 and at most 1")}
	case o.endgame && !isGiven(flags, "out"):
		return usageError{errors.New("-endgame needs -out")}
	case o.endgame && o.size != (core.Size{}) && o.size != core.Size{Rows: 4, Cols: 4}:
		return usageError{errors.New("-endgame is only for 4x4")}
	case o.refit && o.from == "":
		return usageError{errors.New("-refit needs -from")}
	case o.every <= 0 || o.cores < 1:
		return usageError{errors.New("-every and -cores must be positive")}
	}
	if o.checkpoint == "" {
		o.checkpoint = o.out + ".checkpoint"
	}
	trainer, err := p.resumeTraining(o)
	if err != nil {
		return err
	}
	defaultMoves, defaultMegabytes := defaultTraining(trainer.Size(), o.endgame)
	if !isGiven(flags, "moves") {
		o.moves = defaultMoves
	}
	o.megabytes = cmp.Or(o.megabytes, defaultMegabytes)
	if solver.CanSolve(trainer.Size()) {
		p.say(fmt.Sprintf("solving %v first, to learn from its exact values", trainer.Size()))
	}

	// An interrupt only stops the learning. The command then ends by itself, after its checkpoint.
	ctx, interrupt := context.WithCancel(context.Background())
	if p.BeforeInterrupt != nil {
		p.BeforeInterrupt(func() { interrupt(); select {} })
	}
	defer interrupt()
	if err := p.trainWithCheckpoints(ctx, trainer, o); err != nil {
		return err
	}
	if ctx.Err() != nil {
		p.say("stopped; the same command goes on from " + o.checkpoint)
		return nil
	}
	p.say("packing the model")
	model := trainer.Pack(int(o.megabytes * 1e6))
	if err := p.writeOutput(o.out, wholefile.Bytes(model)); err != nil {
		return err
	}
	p.say(fmt.Sprintf("wrote %s: %.2f MB, from %d moves", o.out, float64(len(model))/1e6, trainer.Moves()))
	return nil
}

func parseModelSize(text string) (core.Size, error) {
	size, err := core.ParseSize(text)
	if err != nil {
		return size, err
	}
	size, ok := ntuple.SizeFor(size)
	if !ok {
		return size, errors.New("a model can be for 2x4, 3x3, 3x4 or 4x4")
	}
	return size, nil
}

func (p *Program) resumeTraining(o training) (*train.Trainer, error) {
	name := o.checkpoint
	if _, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) {
		name = o.from
	}
	layout, _ := ntuple.NewLayout(cmp.Or(o.size, core.Size{Rows: 4, Cols: 4})) // the flag has checked it
	start, resume := func() *train.Trainer { return train.New(layout) }, train.Resume
	if o.endgame {
		endgame, err := p.shippedEndgameRecipe()
		if err != nil {
			return nil, err
		}
		start, resume = endgame.Start, endgame.Resume
	}
	if name == "" {
		return start(), nil
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, about(name, err)
	}
	defer file.Close()
	trainer, err := resume(file)
	if err != nil {
		return nil, about(name, err)
	}
	if o.size != (core.Size{}) && o.size != trainer.Size() {
		return nil, fmt.Errorf("%s is for %v, not %v", name, trainer.Size(), o.size)
	}
	p.say(fmt.Sprintf("going on from %s, after %d moves", name, trainer.Moves()))
	return trainer, nil
}

func (p *Program) shippedEndgameRecipe() (train.Endgame, error) {
	const bookMoves = 5_000_000
	file, err := p.shippedModel(core.Size{Rows: 4, Cols: 4})
	if err != nil {
		return train.Endgame{}, about("the shipped model", err)
	}
	base, err := ntuple.Load(file, nil)
	var progress *progress
	var solving core.Tile
	recipe := train.Endgame{Base: base, BookMoves: bookMoves, Progress: func(goal core.Tile, share float64) {
		if goal != solving {
			progress, solving = p.startProgress(), goal
		}
		progress.report(share, "solving the block of "+goal.String())
	}}
	for goal := ntuple.MinGoal; goal <= ntuple.MaxGoal; goal++ {
		recipe.Goals = append(recipe.Goals, goal)
	}
	return recipe, err
}

func (p *Program) trainWithCheckpoints(ctx context.Context, trainer *train.Trainer, o training) error {
	const (
		testGames = 400
		burst     = 1e6 // moves between looks at the clock
	)
	first, total := trainer.Moves(), uint64(math.Round(o.moves))
	progress := p.startProgress()
	// The first checkpoint comes at once, so that a wrong path costs no hours.
	for due := p.Now(); trainer.Moves() < total && ctx.Err() == nil; {
		trainer.Train(ctx, train.Run{Until: min(total, trainer.Moves()+burst), Rate: o.rate, Refit: o.refit, Workers: o.cores, Seed: o.seed})
		moves := trainer.Moves()
		progress.report(float64(moves-first)/float64(total-first), fmt.Sprintf("%d million moves", moves/1e6))
		if p.Now().Before(due) && moves < total && ctx.Err() == nil {
			continue
		}
		if err := wholefile.Replace(o.checkpoint, trainer.WriteCheckpoint); err != nil {
			return about(o.checkpoint, err)
		}
		if o.endgame { // it does not play whole games
			p.say(fmt.Sprintf("checkpoint at %d million moves", moves/1e6))
		} else if ctx.Err() == nil {
			p.say(fmt.Sprintf("checkpoint at %d million moves; mean score without search: %d", moves/1e6, trainer.MeanScore(testGames, o.cores)))
		}
		due = p.Now().Add(o.every)
	}
	return nil
}
