//go:build !js

package cli

import (
	"errors"
	"flag"
	"fmt"
	"runtime"
	"time"

	"twenty48/ai"
	"twenty48/internal/coach/thinker"
	"twenty48/internal/launch"
)

func modelFlag(flags *flag.FlagSet) *string {
	return flags.String("model", "", "on 4x4, use the model in this `FILE` instead of the shipped one")
}

// thinkFlag's time is 0 unless the flag is given.
func thinkFlag(flags *flag.FlagSet, usual string) *time.Duration {
	var limit time.Duration
	flags.Func("think", "think for at most this `TIME` a move, up to 1m (default "+usual+")", func(text string) (err error) {
		limit, err = launch.ParseThinkTime(text)
		return err
	})
	return &limit
}

// loadModel reads a model's file, or the shipped one if name is empty. It tells
// the user of a failure, and the caller goes on without a model.
func (p *Program) loadModel(name string) (model *ai.Model, err error) {
	var file []byte
	switch {
	case name != "":
		file, err = p.readInput(name)
	case p.ShippedModel != nil:
		name, file = "the shipped model", p.ShippedModel()
	default:
		name, err = "the shipped model", errors.New("this program has none")
	}
	if err == nil {
		model, err = ai.LoadModel(file, nil)
	}
	if err != nil {
		p.say(fmt.Sprintf("%v; the weaker player takes over", about(name, err)))
	}
	return model, err
}

// poolOptions are for thinking on all cores, with no window to be fair to.
func (p *Program) poolOptions(model string) thinker.PoolOptions {
	return thinker.PoolOptions{
		Load:  func(func(float64)) (*ai.Model, error) { return p.loadModel(model) },
		Cores: runtime.GOMAXPROCS(0), Now: p.Now, OnLoaded: p.OnModelLoaded,
	}
}

// directly runs a function where there is no other owner of the game to wait for.
func directly(f func()) { f() }
