package ai

import (
	"context"
	"sync"
	"time"

	"twenty48/core"
	"twenty48/internal/coach/ntuple"
)

// MaxDepth is the most moves that a player looks ahead.
const MaxDepth = 64

// Options say what a [Player] has to work with.
type Options struct {
	// Model may be nil, which makes play on 4x4 much weaker.
	Model *Model
	// Cores is how many the player may use; 0 means one.
	Cores int
	// Pause, if not nil, is called often during long work, so that a program with
	// a single thread can see to other things.
	Pause func()
	// Now is the clock for [Limit.Time]; nil means the real one.
	Now func() time.Time
}

// Limit bounds the thinking about one board. The player looks one move ahead
// whatever the limit, and then deeper until it reaches either bound that is set.
// It stops sooner if more depth would be of no use.
type Limit struct {
	Time  time.Duration
	Depth int // in moves; with no Time and one core, the result is reproducible
}

// Player thinks about boards. It is not safe for concurrent use.
type Player struct {
	options Options
	fast    []*search[ntuple.Board] // one for each core, made when first needed
	other   []*search[core.Board]
}

// NewPlayer returns a player.
func NewPlayer(options Options) *Player {
	if options.Now == nil {
		options.Now = time.Now
	}
	options.Cores = max(1, options.Cores)
	return &Player{options: options}
}

// Advise rates the four directions on a board where a new tile is a 4 with that
// chance. If ctx ends, it returns at once with what it has.
func (p *Player) Advise(ctx context.Context, board core.Board, fourChance float64, limit Limit) Advice {
	t := thought{options: &p.options, ctx: ctx, limit: limit, start: p.options.Now()}
	for _, d := range core.Directions() {
		slid, _ := board.Slide(d, nil)
		t.advice.Legal[d] = slid != board
	}
	if model := p.options.Model; model != nil && board.Size() == (core.Size{Rows: 4, Cols: 4}) && board.IsClassic() {
		view := ntuple.NewView(ntuple.TilesOf(board))
		g := &trained{model, ntuple.Stage(view.Sum), float32(fourChance)}
		// The view of a board with nearly every value on it can differ in its moves.
		if slides := g.slides(view.Board); legalOn(view.Board, slides) == t.advice.Legal {
			return deepen(&t, crew(&p.fast, p.options.Cores, 15), g, slides)
		}
	}
	g := newGeneral(board, float32(fourChance))
	return deepen(&t, crew(&p.other, p.options.Cores, 13), g, g.slides(board))
}

func legalOn(board ntuple.Board, slides [4]ntuple.Board) (legal [4]bool) {
	for d, slid := range slides {
		legal[d] = slid != board
	}
	return legal
}

func crew[B comparable](searches *[]*search[B], cores, tableBits int) []*search[B] {
	for len(*searches) < cores {
		*searches = append(*searches, newSearch[B](tableBits))
	}
	return *searches
}

// thought is the thinking about one board.
type thought struct {
	options *Options
	ctx     context.Context
	limit   Limit
	start   time.Time
	advice  Advice
}

func (t *thought) spent() time.Duration { return t.options.Now().Sub(t.start) }

func (t *thought) mustHalt() bool {
	if t.options.Pause != nil {
		t.options.Pause()
	}
	// The margin is for the nodes between two looks at the clock.
	return t.ctx.Err() != nil || t.limit.Time > 0 && t.spent() >= t.limit.Time-t.limit.Time/16
}

// worthDeepening is false if the next level would not finish in time anyway.
func (t *thought) worthDeepening() bool {
	const growth = 3 // a level takes at least this many times the one before
	switch {
	case t.advice.Depth >= MaxDepth, t.limit.Depth > 0 && t.advice.Depth >= t.limit.Depth:
		return false
	case t.limit.Time > 0:
		return t.spent()*growth < t.limit.Time
	}
	return t.limit.Depth > 0
}

// deepen searches one level deeper at a time, and keeps the last that finished.
func deepen[B comparable](t *thought, searches []*search[B], g game[B], slides [4]B) Advice {
	for _, s := range searches {
		s.begin(g, t.mustHalt)
	}
	for depth := 1; ; depth++ {
		crew := searches[:1]
		if depth > 3 { // shallower levels are over before another core could start
			crew = searches
		}
		values, guessed, halted := searchLevel(crew, slides, t.advice.Legal, depth)
		if halted {
			return t.advice
		}
		t.advice.rate(values, depth)
		if !guessed || !t.worthDeepening() {
			return t.advice
		}
	}
}

// searchLevel returns the value of each legal slide at one depth.
func searchLevel[B comparable](crew []*search[B], slides [4]B, legal [4]bool, depth int) (values [4]float32, guessed, halted bool) {
	for _, s := range crew {
		s.guessed = false
	}
	if len(crew) > 1 {
		values = shareOut(crew, slides, legal, depth)
	} else {
		for d, slid := range slides {
			if legal[d] {
				values[d] = crew[0].expect(slid, depth)
			}
		}
	}
	for _, s := range crew {
		guessed, halted = guessed || s.guessed, halted || s.halted
	}
	return values, guessed, halted
}

// shareOut makes a task of each new tile after each slide, for whichever core is free.
func shareOut[B comparable](crew []*search[B], slides [4]B, legal [4]bool, depth int) (values [4]float32) {
	type task struct {
		direction int
		spawn     spawn[B]
	}
	tasks := make(chan task, 4*2*core.MaxSide*core.MaxSide)
	for d, slid := range slides {
		if legal[d] {
			for _, next := range crew[0].game.spawns(slid, nil) {
				tasks <- task{d, next}
			}
		}
	}
	close(tasks)
	var adding sync.Mutex
	var working sync.WaitGroup
	for _, s := range crew {
		working.Go(func() {
			for t := range tasks {
				value := t.spawn.chance * s.best(t.spawn.board, depth-t.spawn.plies)
				adding.Lock()
				values[t.direction] += value
				adding.Unlock()
			}
		})
	}
	working.Wait()
	return values
}
