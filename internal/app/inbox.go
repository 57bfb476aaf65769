package app

import "sync"

// inbox is a queue without a limit, so that posting can never block an event
// handler or drop a move.
type inbox struct {
	// run calls each posted function, one at a time, on a goroutine of the inbox's.
	run func(func())

	mu       sync.Mutex
	queue    []func()
	draining bool
}

func (in *inbox) post(f func()) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.queue = append(in.queue, f)
	if !in.draining {
		in.draining = true
		go in.drain()
	}
}

func (in *inbox) drain() {
	for batch := in.take(); len(batch) > 0; batch = in.take() {
		for _, f := range batch {
			in.run(f)
		}
	}
}

// take empties the queue. If it was empty already, the draining ends.
func (in *inbox) take() (batch []func()) {
	in.mu.Lock()
	defer in.mu.Unlock()
	batch, in.queue = in.queue, nil
	in.draining = len(batch) > 0
	return batch
}
