package ai

import (
	"twenty48/internal/ai/ntuple"
)

// game is what the search needs to know of boards of type B.
type game[B comparable] interface {
	// slides returns the board after each slide, by direction.
	slides(b B) [4]B
	// spawns appends the boards that a new tile can make of a slid one.
	spawns(slid B, into []spawn[B]) []spawn[B]
	// value guesses the chance of outlasting the horizon, as [ntuple.Horizon] has it.
	value(slid B) float32
	// pruning says which of a board's slides deserve a search to that depth.
	pruning(depth int) pruning
	// hash spreads boards over its high bits.
	hash(b B) uint64
	// outlook turns a value into one of [Advice.Outlook].
	outlook(value float32) float64
}

// booked is a game that knows some values exactly, so that they need no search.
type booked[B comparable] interface {
	exact(slid B) (value float32, ok bool)
}

// pruning picks slides by how they look without a search. Its zero value keeps all.
type pruning struct {
	width  int     // the most slides to keep
	margin float32 // how far a slide may look below the best one, in log-odds
}

// goldenRatio is 2^64 divided by φ, whose multiples spread evenly.
const goldenRatio = 0x9e3779b97f4a7c15

// workBetweenHalts spaces the looks at the clock, which are slow.
const workBetweenHalts = 24

// search is expectimax on one core: the player takes the best slide, and chance
// the average over new tiles.
//
// Here and in the games, each product is converted to its own type before it is
// added. That keeps the compiler from fusing the two operations, which would round
// differently on some processors.
type search[B comparable] struct {
	game game[B]
	book booked[B] // the game again, or nil
	// halt is asked now and then whether to give up.
	halt   func(work int) bool
	halted bool

	// The transposition table remembers boards that several orders of moves reach.
	table      []known[B]
	tableShift int
	generation uint16 // entries of earlier ones are void

	spawns  []spawn[B] // a stack, with a frame for each level
	work    int        // the boards judged or looked beyond, since begin
	haltDue int        // the work at which to ask halt again
	guessed bool       // some line has ended in a guess, so more depth could tell more
}

type known[B comparable] struct {
	board      B
	value      float32
	generation uint16
	depth      uint8
	guessed    bool
}

func newSearch[B comparable](tableBits int) *search[B] {
	return &search[B]{table: make([]known[B], 1<<tableBits), tableShift: 64 - tableBits}
}

// begin starts on a new board.
func (s *search[B]) begin(g game[B], halt func(work int) bool) {
	s.game, s.halt, s.halted, s.guessed = g, halt, false, false
	s.book, _ = g.(booked[B])
	s.work, s.haltDue = 0, workBetweenHalts
	s.generation++
	if s.generation == 0 {
		clear(s.table)
		s.generation++
	}
}

// expect returns the value of a slid board, looking depth-1 moves further. Once
// the search has halted, its results mean nothing.
func (s *search[B]) expect(slid B, depth int) (value float32) {
	depth = max(depth, 1)
	slot := &s.table[s.game.hash(slid)>>s.tableShift]
	if slot.generation == s.generation && slot.board == slid && (int(slot.depth) >= depth || !slot.guessed) {
		s.guessed = s.guessed || slot.guessed
		return slot.value
	}
	guessedBefore := s.guessed
	s.work++
	isExact := false
	if s.book != nil {
		value, isExact = s.book.exact(slid)
	}
	s.guessed = depth == 1 && !isExact
	switch {
	case isExact:
		for range depth - 1 { // as the moves of a search would add
			value = ntuple.Survived(value)
		}
	case s.guessed:
		value = s.game.value(slid)
	default:
		value = s.average(slid, depth)
	}
	*slot = known[B]{slid, value, s.generation, uint8(depth), s.guessed}
	s.guessed = s.guessed || guessedBefore
	return value
}

// isSettled reports whether the best slide's value is exact, and has stood up to a search
// that is deep enough for the others.
func (s *search[B]) isSettled(best B, depth int) (settled bool) {
	const enough = 4
	if s.book != nil && depth >= enough {
		_, settled = s.book.exact(best)
	}
	return settled
}

func (s *search[B]) average(slid B, depth int) (value float32) {
	if !s.halted && s.work >= s.haltDue {
		s.halted, s.haltDue = s.halt(s.work), s.work+workBetweenHalts
	}
	if s.halted {
		return 0
	}
	frame := len(s.spawns)
	s.spawns = s.game.spawns(slid, s.spawns)
	for _, next := range s.spawns[frame:] {
		value += s.share(next, depth)
	}
	s.spawns = s.spawns[:frame]
	return value
}

// share returns what one new tile adds to the value of the slid board.
func (s *search[B]) share(next spawn[B], depth int) float32 {
	s.work += int(next.work)
	return float32(next.chance * s.best(next.board, depth-int(next.plies)))
}

// best returns the value of a board with the player to move: 0 if they cannot.
func (s *search[B]) best(board B, depth int) (value float32) {
	slides := s.game.slides(board)
	if depth > 1 {
		slides = s.prune(board, slides, s.game.pruning(depth))
	}
	for _, slid := range slides {
		if slid != board {
			value = max(value, ntuple.Survived(s.expect(slid, depth)))
		}
	}
	return value
}

// prune turns the slides that deserve no search into ones that move nothing.
func (s *search[B]) prune(board B, slides [4]B, keep pruning) [4]B {
	if keep == (pruning{}) {
		return slides
	}
	guesses := [4]float32{-1, -1, -1, -1}
	for d, slid := range slides {
		if slid != board {
			guesses[d] = s.expect(slid, 1)
		}
	}
	// A small step in log-odds is this many times as large in a value near the best.
	best := max(guesses[0], guesses[1], guesses[2], guesses[3])
	slope := max(0, best*(1-best))
	minGuess := best - float32(slope*keep.margin)
	for d, guess := range guesses {
		better := 0
		for _, other := range guesses {
			if other > guess {
				better++
			}
		}
		if better >= keep.width || guess < minGuess {
			slides[d] = board
		}
	}
	return slides
}
