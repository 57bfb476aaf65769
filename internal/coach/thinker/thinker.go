// Package thinker is the AI as a background service. A [Thinker] takes the
// game's requests, and a [Pool] does the work: in the same process on the
// desktop, and in a worker in the browser. It is given boards and never a seed.
package thinker

import (
	"sync"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
)

// Request asks for advice on some boards of one game.
type Request struct {
	Boards []core.Board // not to be changed afterwards
	Deal   core.Deal
	Limit  ai.Limit // for each board
}

// task is what a backend is to do: play out a fork if there is one, and else rate boards.
type task struct {
	Request
	fork *coach.Fork
}

// result is a task's play-outs, or a run of its advice.
type result struct {
	First    int // the index of Advice[0] among the boards
	Advice   []ai.Advice
	PlayOuts *coach.PlayOuts
}

// Status is how the AI is doing.
type Status struct {
	Loading  bool
	Progress float64 // from 0 to 1, while Loading
	// Fault says that the model is missing or damaged, so that the weaker player
	// answers, or else why the thinker is Broken.
	Fault error
	// Broken means that no answers will come, now or later.
	Broken bool
}

// backend is where the thinking happens. It reports to the thinker's receive,
// setStatus and fail. Its methods do not block.
type backend interface {
	start(id uint32, work task)
	cancel(id uint32)
}

// job is a request that has not been answered in full.
type job struct {
	left    int // boards
	deliver func(result)
	abandon func(cause error) // may be nil
}

// Thinker answers requests in the background. Several may be alive at once, and
// none waits for another. Any goroutine may use it.
type Thinker struct {
	post    func(func())
	backend backend

	mu     sync.Mutex
	status Status
	jobs   map[uint32]*job
	lastID uint32
}

// Think rates the boards in order, in the background, and calls answer for runs
// of consecutive boards as they are ready (first is the index of advice[0]), as
// the owner of the game. Once the owner has called cancel, answer is never
// called again and the work stops at once.
func (t *Thinker) Think(request Request, answer func(first int, advice []ai.Advice)) (cancel func()) {
	return t.forOwner(task{Request: request}, func(r result) { answer(r.First, r.Advice) })
}

// PlayOut is as [Thinker.Think], for [coach.Fork.PlayOut].
func (t *Thinker) PlayOut(fork coach.Fork, answer func(coach.PlayOuts)) (cancel func()) {
	return t.forOwner(task{fork: &fork}, func(r result) { answer(*r.PlayOuts) })
}

func (t *Thinker) forOwner(work task, answer func(result)) (cancel func()) {
	cancelled := false // the owner's
	id := t.begin(work, &job{deliver: func(r result) {
		t.post(func() {
			if !cancelled {
				answer(r)
			}
		})
	}})
	return func() {
		cancelled = true
		t.end(id)
	}
}

// Advise waits for the advice on one board, so the owner of the game must not
// call it. It fails only if the thinker is broken.
func (t *Thinker) Advise(board core.Board, deal core.Deal, limit ai.Limit) (advice ai.Advice, err error) {
	done := make(chan struct{})
	t.begin(task{Request: Request{[]core.Board{board}, deal, limit}}, &job{
		deliver: func(r result) { advice = r.Advice[0]; close(done) },
		abandon: func(cause error) { err = cause; close(done) },
	})
	<-done
	return advice, err
}

// Status returns how the AI is doing. Something is posted whenever it changes.
func (t *Thinker) Status() Status {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.status
}

func (t *Thinker) begin(work task, j *job) (id uint32) {
	j.left = len(work.Boards)
	t.mu.Lock()
	t.lastID++
	id, status := t.lastID, t.status
	wanted := (j.left > 0 || work.fork != nil) && !status.Broken
	if wanted {
		t.jobs[id] = j
	}
	t.mu.Unlock()
	if wanted {
		t.backend.start(id, work)
	} else if j.abandon != nil {
		j.abandon(status.Fault)
	}
	return id
}

func (t *Thinker) end(id uint32) {
	t.mu.Lock()
	_, alive := t.jobs[id]
	delete(t.jobs, id)
	t.mu.Unlock()
	if alive {
		t.backend.cancel(id)
	}
}

// receive takes a result. Those of one task come one at a time.
func (t *Thinker) receive(id uint32, r result) {
	t.mu.Lock()
	j := t.jobs[id]
	if j != nil {
		j.left -= len(r.Advice)
		if j.left == 0 {
			delete(t.jobs, id)
		}
	}
	t.mu.Unlock()
	if j != nil {
		j.deliver(r)
	}
}

func (t *Thinker) setStatus(status Status) {
	t.mu.Lock()
	if !t.status.Broken {
		t.status = status
	}
	t.mu.Unlock()
	t.post(func() {}) // so that the screens are built anew
}

// fail breaks the thinker for good.
func (t *Thinker) fail(cause error) {
	t.setStatus(Status{Fault: cause, Broken: true})
	t.mu.Lock()
	jobs := t.jobs
	t.jobs = nil
	t.mu.Unlock()
	for _, j := range jobs {
		if j.abandon != nil {
			j.abandon(cause)
		}
	}
}
