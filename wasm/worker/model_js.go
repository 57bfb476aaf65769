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
	tried map[core.Size]bool
}

func (s *modelSource) load(size core.Size, progress func(share float64)) (_ *ai.Model, err error) {
	defer func() {
		if err != nil {
			_, _ = dom.Await(func() js.Value { return s.script.Call("dropDamagedModel", size.String()) }) // err says more
		}
	}()
	file, err := s.download(size, progress)
	if err != nil {
		return nil, problem.New("the model could not be downloaded: {0}", err)
	}
	return ai.OpenModel(file, s.pause)
}

// download copies each chunk straight to its place, because WebAssembly never
// gives back the memory that a second copy would take.
func (s *modelSource) download(size core.Size, progress func(share float64)) ([]byte, error) {
	file, received := make([]byte, s.script.Get("modelBytes").Get(size.String()).Int()), 0
	onChunk := dom.Func(func(chunk js.Value) {
		js.CopyBytesToGo(file[min(received, len(file)):], chunk)
		received += chunk.Length()
		progress(float64(received) / float64(len(file)))
	})
	defer onChunk.Release()
	_, err := dom.Await(func() js.Value { return s.script.Call("downloadModel", size.String(), s.tried[size], onChunk) })
	s.tried[size] = true
	switch {
	case err != nil:
		return nil, err
	case received > len(file):
		return nil, problem.New("the file is too long")
	}
	return file[:received], nil
}
