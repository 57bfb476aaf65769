//go:build !js

package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"runtime"
	"sync"
	"time"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/ai/ntuple"
	"twenty48/internal/coach/thinker"
	"twenty48/internal/filetype"
	"twenty48/internal/launch"
)

func modelFlag(flags *flag.FlagSet) *string {
	return flags.String("model", "", "use the model or the endgame in this `FILE` instead of the shipped one")
}

// thinkFlag's time is 0 unless the flag is given.
func thinkFlag(flags *flag.FlagSet, byDefault string) *time.Duration {
	var limit time.Duration
	flags.Func("think", "think for at most this `TIME` a move, up to 1m (default "+byDefault+")", func(text string) (err error) {
		limit, err = launch.ParseThinkTime(text)
		return err
	})
	return &limit
}

// modelFiles reads models for a command: that in the file which the user has named,
// if any, and otherwise the shipped ones. It tells the user of a failure, and the caller
// goes on with what it has.
type modelFiles struct {
	*Program
	name string
	file func() ([]byte, error) // the named one, read once
}

func (p *Program) modelFiles(name string) modelFiles {
	return modelFiles{p, name, sync.OnceValues(func() ([]byte, error) {
		if name == "" {
			return nil, nil
		}
		return p.readInput(name)
	})}
}

// load returns the model for one of [ntuple.Sizes].
func (m modelFiles) load(size core.Size, _ func(float64)) (model *ai.Model, err error) {
	name := m.name
	file, err := m.file()
	if name == "" || ntuple.IsEndgame(file) {
		name = "the shipped model"
		file, err = m.shippedModel(size)
	}
	if err == nil {
		if model, err = ai.OpenModel(file, nil); err != nil {
			err = filetype.Identify(file, err)
		}
	}
	if err != nil {
		m.say(fmt.Sprintf("%v; the weaker player takes over", about(name, err)))
	} else if model.Size() != size {
		m.say(fmt.Sprintf("%s is for %v, so the shipped model plays %v", name, model.Size(), size))
		return m.modelFiles("").load(size, nil)
	}
	return model, err
}

func (p *Program) shippedModel(size core.Size) ([]byte, error) {
	if p.ShippedModel == nil {
		return nil, errors.New("this program has none")
	}
	return p.ShippedModel(size), nil
}

// loadEndgame adds the endgame to the model for 4x4. The shipped endgame fits only the
// shipped model, so a model of the user's own plays without one.
func (m modelFiles) loadEndgame(model *ai.Model, _ func(float64)) (*ai.Model, error) {
	file, _ := m.file() // load has read it
	if ntuple.IsEndgame(file) {
		whole, err := model.WithEndgame(file, nil)
		if err != nil {
			m.say(fmt.Sprintf("%v; the model plays without an endgame", about(m.name, err)))
		}
		return whole, err
	}
	if m.ShippedEndgame == nil {
		return model, nil
	}
	whole, _ := model.WithEndgame(m.ShippedEndgame(), nil)
	return cmp.Or(whole, model), nil
}

// loadWhole returns the model for one of [ntuple.Sizes] with any endgame, or nil.
func (m modelFiles) loadWhole(size core.Size) *ai.Model {
	model, err := m.load(size, nil)
	if err != nil {
		return nil
	}
	_ = model.ReadRest(nil) // the file has passed its checksum
	if size != (core.Size{Rows: 4, Cols: 4}) {
		return model
	}
	whole, _ := m.loadEndgame(model, nil)
	return cmp.Or(whole, model)
}

// poolOptions are for thinking on all cores, with no window to be fair to.
func (p *Program) poolOptions(model string) thinker.PoolOptions {
	files := p.modelFiles(model)
	return thinker.PoolOptions{
		Load: files.load, LoadEndgame: files.loadEndgame,
		Cores: runtime.GOMAXPROCS(0), Now: p.Now, OnLoaded: p.OnModelLoaded,
	}
}

// directly runs a function where there is no other owner of the game to wait for.
func directly(f func()) { f() }
