package main

import (
	"syscall/js"

	"twenty48/ai"
	"twenty48/internal/platform/dom"
	"twenty48/internal/problem"
)

// modelSource fetches the model from the site.
type modelSource struct {
	script js.Value
	pause  func()
	// tried keeps a later attempt from getting the same bad file out of the cache.
	tried bool
}

func (s *modelSource) load(progress func(share float64)) (_ *ai.Model, err error) {
	defer func() {
		if err != nil {
			_, _ = dom.Await(func() js.Value { return s.script.Call("dropDamagedModel") }) // err says more
		}
	}()
	file, err := s.download(progress)
	if err != nil {
		return nil, problem.New("the model could not be downloaded: {0}", err)
	}
	return ai.LoadModel(file, s.pause)
}

// download copies each chunk straight to its place, because WebAssembly never
// gives back the memory that a second copy would take.
func (s *modelSource) download(progress func(share float64)) ([]byte, error) {
	file, received := make([]byte, s.script.Get("modelBytes").Int()), 0
	onChunk := dom.Func(func(chunk js.Value) {
		js.CopyBytesToGo(file[min(received, len(file)):], chunk)
		received += chunk.Length()
		progress(float64(received) / float64(len(file)))
	})
	defer onChunk.Release()
	_, err := dom.Await(func() js.Value { return s.script.Call("downloadModel", s.tried, onChunk) })
	s.tried = true
	switch {
	case err != nil:
		return nil, err
	case received > len(file):
		return nil, problem.New("the file is too long")
	}
	return file[:received], nil
}
