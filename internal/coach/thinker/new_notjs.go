//go:build !js

package thinker

import (
	"runtime"
	"sync/atomic"
	"time"

	"twenty48/ai"
	"twenty48/ai/shipped"
	"twenty48/core"
)

// New returns the game's thinker, which has all cores and the shipped models. Post
// runs a function soon, as the owner of the game and in the order of posting.
// OnLoaded is as in [PoolOptions].
func New(post func(func()), onLoaded func()) *Thinker {
	pause := (&yielder{start: time.Now()}).pause
	return NewLocal(post, PoolOptions{
		Load: func(size core.Size, _ func(float64)) (*ai.Model, error) {
			return ai.OpenModel(shipped.FileFor(size), pause)
		},
		LoadEndgame: func(model *ai.Model, _ func(float64)) (*ai.Model, error) {
			return model.WithEndgame(shipped.Endgame(), pause)
		},
		Cores: runtime.GOMAXPROCS(0), Pause: pause, OnLoaded: onLoaded,
	})
}

// yielder lets the game's goroutines in while thinking fills every processor.
// The runtime alone would make each of them wait for 10 ms or more.
type yielder struct {
	start time.Time
	due   atomic.Int64 // as a time since start
}

func (c *yielder) pause() {
	const every = 200 * time.Microsecond // to yield at every call would slow the search
	if now := time.Since(c.start); now >= time.Duration(c.due.Load()) {
		c.due.Store(int64(now + every))
		runtime.Gosched()
	}
}
