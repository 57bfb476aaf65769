package thinker

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/ai/ntuple"
	"twenty48/internal/coach"
)

// PoolOptions say what a [Pool] has to work with.
type PoolOptions struct {
	// Load is called in the background when a board needs a model that is not
	// loaded, and again some time after a failure. The size is one of [ntuple.Sizes].
	// It may report its progress, from 0 to 1. The model may come from [ai.OpenModel].
	Load func(size core.Size, progress func(share float64)) (*ai.Model, error)
	// LoadEndgame, if not nil, is called in the same way for a board that is in the
	// endgame. It returns the model with that added.
	LoadEndgame func(model *ai.Model, progress func(share float64)) (*ai.Model, error)
	// OnLoaded, if not nil, is called each time Load has succeeded. A program sets its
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
	idle []pooledPlayer
}

// pooledPlayer is a player, and what it was made with.
type pooledPlayer struct {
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
	return &Pool{options: options, model: modelKeeper{
		onLoaded: options.OnLoaded, pause: options.Pause, now: options.Now, onStatus: func(Status) {},
		attempts: map[modelKey]*attempt{},
	}}
}

// Rate passes the advice on all the boards to deliver, in order and one run at a
// time, and returns when that is done or ctx ends. All cores work on a single
// board; of several boards, each core takes its own.
func (p *Pool) Rate(ctx context.Context, request Request, deliver func(first int, advice []ai.Advice)) {
	model := p.modelFor(ctx, request)
	if ctx.Err() != nil {
		return
	}
	if len(request.Boards) == 1 {
		player := p.take(model, p.options.Cores)
		advice := player.AdviseUnder(ctx, request.Boards[0], request.Deal, request.Limit)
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
			player := p.take(model, 1)
			defer p.release(player)
			for i := int(taken.Add(1)) - 1; i < len(request.Boards); i = int(taken.Add(1)) - 1 {
				advice := player.AdviseUnder(ctx, request.Boards[i], request.Deal, request.Limit)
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

// playOut plays a fork out on one core.
func (p *Pool) playOut(ctx context.Context, fork coach.Fork) coach.PlayOuts {
	player := p.take(p.modelFor(ctx, Request{Boards: []core.Board{fork.Start.Start}, Deal: fork.Start.Rules.Deal()}), 1)
	defer p.release(player)
	return fork.PlayOut(ctx, player.Player, p.options.Pause)
}

// modelFor returns the model for a request's boards, or nil if there is none.
func (p *Pool) modelFor(ctx context.Context, request Request) *ai.Model {
	if len(request.Boards) == 0 || !request.Boards[0].IsClassic() {
		return nil
	}
	size, ok := ntuple.SizeFor(request.Boards[0].Size())
	if !ok {
		return nil
	}
	// An idle player would keep another size's model in memory.
	p.mu.Lock()
	p.idle = slices.DeleteFunc(p.idle, func(idle pooledPlayer) bool { return idle.model != nil && idle.model.Size() != size })
	p.mu.Unlock()
	model := p.model.get(ctx, modelKey{size: size}, func(progress func(float64)) (*ai.Model, error) {
		return p.options.Load(size, progress)
	})
	inEndgame := func(board core.Board) bool { return ai.InEndgame(board, request.Deal) }
	if model == nil || p.options.LoadEndgame == nil || !slices.ContainsFunc(request.Boards, inEndgame) {
		return model
	}
	return cmp.Or(p.model.get(ctx, modelKey{size, true}, func(progress func(float64)) (*ai.Model, error) {
		return p.options.LoadEndgame(model, progress)
	}), model)
}

// take returns an idle player, or a new one.
func (p *Pool) take(model *ai.Model, cores int) pooledPlayer {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = slices.DeleteFunc(p.idle, func(idle pooledPlayer) bool { return idle.model != model })
	if i := slices.IndexFunc(p.idle, func(idle pooledPlayer) bool { return idle.cores == cores }); i >= 0 {
		player := p.idle[i]
		p.idle = slices.Delete(p.idle, i, i+1)
		return player
	}
	return pooledPlayer{ai.NewPlayer(ai.Options{Model: model, Cores: cores, Pause: p.options.Pause, Now: p.options.Now}), model, cores}
}

func (p *Pool) release(player pooledPlayer) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, player)
}
