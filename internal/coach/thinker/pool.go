package thinker

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"twenty48/ai"
	"twenty48/core"
)

// PoolOptions say what a [Pool] has to work with.
type PoolOptions struct {
	// Load is called in the background when a board first needs the model, and
	// now and then after a failure. It may report its progress, from 0 to 1.
	Load func(progress func(share float64)) (*ai.Model, error)
	// OnLoaded, if not nil, is called once Load has succeeded. A program sets its
	// garbage collector there: see [GCPercent].
	OnLoaded func()
	// Cores is how many one request may use; 0 means one.
	Cores int
	// Pause, if not nil, is called often during the work, also on several
	// goroutines at once.
	Pause func()
	// Now is the clock; nil means the real one.
	Now func() time.Time
}

// Pool rates boards with players that it keeps from one request to the next.
// Any goroutine may use it.
type Pool struct {
	options PoolOptions
	model   modelKeeper

	mu   sync.Mutex
	idle []hired
}

// hired is a player, and what it was made with.
type hired struct {
	*ai.Player
	model *ai.Model
	cores int
}

// NewPool returns a pool. It has loaded nothing yet.
func NewPool(options PoolOptions) *Pool {
	options.Cores = max(1, options.Cores)
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.Pause == nil {
		options.Pause = func() {}
	}
	if options.OnLoaded == nil {
		options.OnLoaded = func() {}
	}
	return &Pool{options: options, model: modelKeeper{load: options.Load, onLoaded: options.OnLoaded, now: options.Now, onStatus: func(Status) {}}}
}

// Rate passes the advice on all the boards to deliver, in order and one run at a
// time, and returns when that is done or ctx ends. All cores work on a single
// board; of several boards, each core takes its own.
func (p *Pool) Rate(ctx context.Context, request Request, deliver func(first int, advice []ai.Advice)) {
	model := p.model.get(ctx, request.needsModel())
	if ctx.Err() != nil {
		return
	}
	if len(request.Boards) == 1 {
		player := p.hire(model, p.options.Cores)
		advice := player.Advise(ctx, request.Boards[0], request.FourChance, request.Limit)
		p.release(player) // first, for the request that the answer may bring
		if ctx.Err() == nil {
			deliver(0, []ai.Advice{advice})
		}
		return
	}
	runs := newBatcher(len(request.Boards), p.options.Now, deliver)
	var taken atomic.Int64
	var working sync.WaitGroup
	for range min(p.options.Cores, len(request.Boards)) {
		working.Go(func() {
			player := p.hire(model, 1)
			defer p.release(player)
			for i := int(taken.Add(1)) - 1; i < len(request.Boards); i = int(taken.Add(1)) - 1 {
				advice := player.Advise(ctx, request.Boards[i], request.FourChance, request.Limit)
				if ctx.Err() != nil {
					return
				}
				runs.add(i, advice)
				p.options.Pause() // a shallow search never pauses
			}
		})
	}
	working.Wait()
}

func (r Request) needsModel() bool {
	return slices.ContainsFunc(r.Boards, func(board core.Board) bool { return UsesModel(board.Size()) && board.IsClassic() })
}

// UsesModel reports whether the model is of any use on boards of a size.
func UsesModel(size core.Size) bool { return size == core.Size{Rows: 4, Cols: 4} }

func (p *Pool) hire(model *ai.Model, cores int) hired {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = slices.DeleteFunc(p.idle, func(h hired) bool { return h.model != model })
	if i := slices.IndexFunc(p.idle, func(h hired) bool { return h.cores == cores }); i >= 0 {
		player := p.idle[i]
		p.idle = slices.Delete(p.idle, i, i+1)
		return player
	}
	return hired{ai.NewPlayer(ai.Options{Model: model, Cores: cores, Pause: p.options.Pause, Now: p.options.Now}), model, cores}
}

func (p *Pool) release(player hired) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, player)
}
