package thinker

import (
	"context"
	"runtime/debug"
	"sync"
	"time"

	"twenty48/ai"
)

// firstRetry is how long after a failure the model may be tried again. The time
// doubles with each failure, so that autoplay cannot download it over and over.
const firstRetry = 10 * time.Second

// GCPercent suits a program that has loaded the model. By default the collector
// would let garbage grow as large as the model, which holds no pointers, so that
// collecting often costs little. Only a program's entry point may set it.
const GCPercent = 10

// modelKeeper loads the model when it is first needed.
type modelKeeper struct {
	load     func(progress func(share float64)) (*ai.Model, error)
	onLoaded func()
	now      func() time.Time
	onStatus func(Status) // called with mu held, which keeps the reports in order

	mu      sync.Mutex
	model   *ai.Model
	status  Status
	loaded  chan struct{} // closed when the latest attempt has ended
	backoff time.Duration
	retryAt time.Time

	progressAt time.Time
}

// get returns the model, or nil if there is none. If it is needed, get waits for
// it until ctx ends. The loading goes on even then.
func (k *modelKeeper) get(ctx context.Context, needed bool) *ai.Model {
	k.mu.Lock()
	defer k.mu.Unlock()
	if !needed || k.model != nil {
		return k.model
	}
	if !k.status.Loading && !k.now().Before(k.retryAt) {
		k.loaded = make(chan struct{})
		k.report(Status{Loading: true, Fault: k.status.Fault})
		go k.attempt()
	}
	loaded := k.loaded
	k.mu.Unlock()
	select {
	case <-loaded:
	case <-ctx.Done():
	}
	k.mu.Lock()
	return k.model
}

func (k *modelKeeper) attempt() {
	model, err := k.load(k.progress)
	if err == nil {
		k.onLoaded()
	}
	debug.FreeOSMemory() // the file's bytes

	k.mu.Lock()
	defer k.mu.Unlock()
	k.model = model
	k.backoff = max(firstRetry, 2*k.backoff)
	k.retryAt = k.now().Add(k.backoff)
	k.report(Status{Fault: err})
	close(k.loaded)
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
