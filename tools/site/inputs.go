package main

import (
	"errors"
	"os"
	"slices"
	"sync"

	"twenty48/ai/shipped"
	"twenty48/internal/ai/ntuple"
	"twenty48/internal/build/ownedition"
	"twenty48/internal/ui/typeface"
)

// inputs are what both the site and the one file are made of.
type inputs struct {
	assets map[string]part // that load on demand, by path

	game, workerProgram         program
	script, style, workerScript part
	dressScript                 part // the one file's first
	edition                     *ownedition.Edition
	models                      map[string]part // by size
	face                        *typeface.Typeface
}

func gather() (*inputs, error) {
	own, err := ownedition.Read(".")
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "twenty48-site")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // the system clears what is left
	lean, err := leanEngineFlag(scratch)
	if err != nil {
		return nil, err
	}
	in := &inputs{models: shippedModels(), edition: own}
	var gameErr, workerErr, faceErr error
	var compiling sync.WaitGroup
	compiling.Go(func() { in.game, gameErr = gameProgram(scratch, lean) })
	compiling.Go(func() { in.workerProgram, workerErr = workerProgram(scratch) })
	compiling.Wait()
	in.face, faceErr = typeface.Load()
	if faceErr == nil {
		faceErr = in.face.UseOwnFonts(own.Fonts)
	}
	return in, errors.Join(gameErr, workerErr, faceErr, in.readSources())
}

func shippedModels() map[string]part {
	models := map[string]part{"endgame": plain("endgame.model", shipped.Endgame())}
	for _, size := range ntuple.Sizes() {
		models[size.String()] = plain(size.String()+".model", shipped.FileFor(size))
	}
	return models
}

func (in *inputs) readSources() error {
	script, style, scriptErr := bundle("main.js")
	worker, _, workerErr := bundle("worker.js")
	in.script, in.workerScript, in.style = plain("page.js", script), plain("worker.js", worker), plain("page.css", style)
	dress, _, dressErr := bundle("dress.js")
	in.dressScript = plain("dress.js", dress)
	onDemand, assetsErr := onDemandAssets()
	in.assets = onDemand
	return errors.Join(scriptErr, workerErr, dressErr, assetsErr)
}

// fetched returns the parts that the page's script loads, which the one file holds.
func (in *inputs) fetched() []part {
	return slices.Concat(byName(in.assets), in.game.parts(), []part{in.workerScript}, in.workerProgram.parts(), byName(in.models))
}

func (in *inputs) config() config {
	c := config{Game: in.game, Models: in.models, Assets: in.assets, Edition: newEditionConfig()}
	c.Worker.Script, c.Worker.Program = in.workerScript, in.workerProgram
	return c
}
