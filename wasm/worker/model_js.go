package main

import (
	"syscall/js"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/platform/dom"
	"twenty48/internal/problem"
)

// modelSource fetches models from the site.
type modelSource struct {
	script js.Value
	pause  func()
	// tried keeps a later attempt from getting the same bad file out of the cache.
	tried map[string]bool
}

func (s *modelSource) load(size core.Size, progress func(share float64)) (*ai.Model, error) {
	return s.read(size.String(), progress, ai.OpenModel)
}

func (s *modelSource) loadEndgame(model *ai.Model, progress func(share float64)) (*ai.Model, error) {
	return s.read("endgame", progress, model.WithEndgame)
}

// read decodes the file that has a name in the site's list of models.
func (s *modelSource) read(name string, progress func(share float64), decode func([]byte, func()) (*ai.Model, error)) (_ *ai.Model, err error) {
	defer func() {
		if err != nil {
			_, _ = dom.Await(func() js.Value { return s.script.Call("dropDamagedModel", name) }) // err says more
		}
	}()
	file, err := s.download(name, progress)
	if err != nil {
		return nil, problem.New("the model could not be downloaded: {0}", err)
	}
	return decode(file, s.pause)
}

// download copies each chunk straight to its place, because WebAssembly never
// gives back the memory that a second copy would take.
func (s *modelSource) download(name string, progress func(share float64)) ([]byte, error) {
	file, received := make([]byte, s.script.Get("modelBytes").Get(name).Int()), 0
	onChunk := dom.Func(func(chunk js.Value) {
		js.CopyBytesToGo(file[min(received, len(file)):], chunk)
		received += chunk.Length()
		progress(float64(received) / float64(len(file)))
	})
	defer onChunk.Release()
	_, err := dom.Await(func() js.Value { return s.script.Call("downloadModel", name, s.tried[name], onChunk) })
	s.tried[name] = true
	switch {
	case err != nil:
		return nil, err
	case received > len(file):
		return nil, problem.New("the file is too long")
	}
	return file[:received], nil
}
