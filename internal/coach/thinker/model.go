package thinker

import (
	"context"
	"maps"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"twenty48/ai"
	"twenty48/core"
)

// firstRetry is how long after a failure a model may be tried again. The time
// doubles with each failure, so that autoplay cannot download it over and over.
const firstRetry = 10 * time.Second

// headStart lets the first hint have the processor, before the rest of the model is read.
const headStart = 100 * time.Millisecond

// GCPercent suits a program that has loaded the model. By default the collector
// would let garbage grow as large as the model, which holds no pointers, so that
// collecting often costs little. Only a program's entry point may set it.
const GCPercent = 10

// modelKeeper loads a model when it is first needed. To keep within the memory of
// a phone, it lets go of the other sizes' models when it does.
type modelKeeper struct {
	onLoaded func()
	pause    func()
	now      func() time.Time
	onStatus func(Status) // called with mu held, which keeps the reports in order

	mu         sync.Mutex
	attempts   map[modelKey]*attempt // the latest for each
	loading    int                   // the number of attempts that have not ended
	status     Status
	progressAt time.Time
}

// modelKey names the model for one of [ntuple.Sizes], with its endgame or without.
type modelKey struct {
	size    core.Size
	endgame bool
}

type loader func(progress func(share float64)) (*ai.Model, error)

// attempt is one try to load a model.
type attempt struct {
	done    chan struct{} // closed when it has ended
	backoff time.Duration // how long to wait for the next if this one fails
	// These are set when it ends.
	model   *ai.Model // nil if it has failed
	retryAt time.Time
}

func (a *attempt) mayRetry(now time.Time) bool {
	return a.model == nil && !a.retryAt.IsZero() && !now.Before(a.retryAt)
}

// get returns a model, or nil if it cannot be had. It waits for it until ctx ends.
// The loading goes on even then.
func (k *modelKeeper) get(ctx context.Context, key modelKey, load loader) *ai.Model {
	a := k.attemptFor(key, load)
	select {
	case <-a.done:
		return a.model
	case <-ctx.Done():
		return nil
	}
}

// attemptFor returns the latest attempt for a model, after starting one if it is time to.
func (k *modelKeeper) attemptFor(key modelKey, load loader) *attempt {
	k.mu.Lock()
	defer k.mu.Unlock()
	latest := k.attempts[key]
	if latest != nil && !latest.mayRetry(k.now()) {
		return latest
	}
	next := &attempt{done: make(chan struct{}), backoff: firstRetry}
	if latest != nil {
		next.backoff = 2 * latest.backoff
	}
	before := len(k.attempts)
	maps.DeleteFunc(k.attempts, func(other modelKey, a *attempt) bool { return a.model != nil && other.size != key.size })
	replacesModel := len(k.attempts) < before
	k.attempts[key] = next
	k.loading++
	k.report(Status{Loading: true, Fault: k.status.Fault})
	go k.run(next, load, replacesModel)
	return next
}

func (k *modelKeeper) run(a *attempt, load loader, replacesModel bool) {
	if replacesModel {
		runtime.GC() // so that the new model takes the old one's memory
	}
	model, err := load(k.progress)
	if err == nil {
		k.onLoaded()
	}
	k.end(a, model, err)
	time.AfterFunc(headStart, func() {
		if err == nil {
			_ = model.ReadRest(k.pause) // the file has passed its checksum
		}
		debug.FreeOSMemory() // the file's bytes
	})
}

func (k *modelKeeper) end(a *attempt, model *ai.Model, err error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	a.model, a.retryAt = model, k.now().Add(a.backoff)
	k.loading--
	k.report(Status{Loading: k.loading > 0, Fault: err})
	close(a.done)
}

func (k *modelKeeper) progress(share float64) {
	const gap = 100 * time.Millisecond // each report has the screens built anew
	k.mu.Lock()
	defer k.mu.Unlock()
	if status, now := k.status, k.now(); now.Sub(k.progressAt).Abs() >= gap {
		status.Progress, k.progressAt = min(share, 1), now
		k.report(status)
	}
}

func (k *modelKeeper) report(status Status) {
	k.status = status
	k.onStatus(status)
}
