package ai

import (
	"context"
	"time"

	"twenty48/core"
	"twenty48/internal/ai/ntuple"
)

// MaxDepth is the most moves that a player looks ahead.
const MaxDepth = 64

// Options say what a [Player] has to work with.
type Options struct {
	// Model is used on boards of its own size. It may be nil, which makes play on
	// those much weaker.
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
// whatever the limit, and then deeper until it reaches any bound that is set.
// It stops sooner if more depth would be of no use.
type Limit struct {
	Time  time.Duration
	Depth int // in moves; with no Time and one core, the result is reproducible
	// Work is the number of boards that the search may judge or look beyond. With
	// Work and no Time, the advice depends only on the board, the deal, the
	// limit and the model: it is the same, bit for bit, on every machine and with
	// any number of cores. For that, such a search keeps to one core.
	Work int
}

// Player thinks about boards. It is not safe for concurrent use.
type Player struct {
	options Options
	// These hold a search for each core, made when first needed.
	trainedSearches []*search[ntuple.Board]
	generalSearches []*search[grid]
	lineCaches      []*lineCache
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
	return p.AdviseUnder(ctx, board, core.Rules{FourChance: fourChance}.Deal(), limit)
}

// AdviseUnder is [Player.Advise] for any new tiles and dealer. The deal is that of some
// valid rules.
func (p *Player) AdviseUnder(ctx context.Context, board core.Board, deal core.Deal, limit Limit) Advice {
	const trainedTableBits, generalTableBits = 15, 13
	b := &budget{options: &p.options, ctx: ctx, limit: limit, start: p.options.Now()}
	cores := p.options.Cores
	if limit.Work > 0 {
		cores = 1
	}
	if g, slides, ok := newTrained(p.options.Model, board, deal); ok {
		p.trainedSearches = withSearches(p.trainedSearches, cores, trainedTableBits)
		if p.options.Model.endgame != nil && InEndgame(board, deal) {
			return adviseInEndgame(b, p.trainedSearches[:cores], p.options.Model.endgame, g, legalMoves(board))
		}
		return deepen(b, p.trainedSearches[:cores], func(int) game[ntuple.Board] { return g }, slides, legalMoves(board))
	}
	for len(p.lineCaches) < cores {
		p.lineCaches = append(p.lineCaches, newLineCache())
	}
	d := dealingOf(deal, board.Top().Merge())
	gameOn := func(i int) game[grid] { return newGeneral(board, d, p.lineCaches[i]) }
	p.generalSearches = withSearches(p.generalSearches, cores, generalTableBits)
	return deepen(b, p.generalSearches[:cores], gameOn, gameOn(0).slides(gridOf(board)), legalMoves(board))
}

func legalMoves(board core.Board) (legal [4]bool) {
	for _, d := range core.Directions() {
		slid, _ := board.Slide(d, nil)
		legal[d] = slid != board
	}
	return legal
}

// withSearches adds searches until there are at least count.
func withSearches[B comparable](searches []*search[B], count, tableBits int) []*search[B] {
	for len(searches) < count {
		searches = append(searches, newSearch[B](tableBits))
	}
	return searches
}
