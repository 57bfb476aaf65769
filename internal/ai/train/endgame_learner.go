//go:build !js

package train

import (
	"math/bits"
	"slices"

	"twenty48/core"
	"twenty48/internal/ai/ntuple"
)

// The recipe for an endgame. Left to itself, self-play lays the large tiles along an edge
// and never finds the block. So the games here begin in a block, a board outside one counts
// as a risk, and a block's exact value ends the network's part.
const (
	// strayRisk is the chance that a move with a large tile outside the block counts as lost.
	strayRisk = 0.0002
	// minExact is the value below which the network does better, since it may move the block.
	minExact = 0.3
	// The network plays on in a block, as it must where the book has no entry, with a chance
	// of aloneChance at each move, and then for aloneMoves.
	aloneChance, aloneMoves = 0.012, 12
	// jumpChance is that of going on from another board after a cycle.
	jumpChance = 0.2
	// newChance is that of setting that board up, instead of taking one that is kept.
	newChance = 0.03
	// otherOrderChance is that of a new board whose tiles lie as other players have them.
	otherOrderChance = 0.15
	// minLevel is the number of large tiles from which the endgame plays.
	minLevel = 3
)

// endgameLearner is a [learner] of an endgame.
type endgameLearner struct {
	*learner
	blocks *solvedBlocks
	// aloneChance is that of beginning, in a block, to do without the exact values for a
	// while, and alone is the moves that are left of that.
	aloneChance float64
	alone       int
	steps       []step
}

// step is a move, with the value of the board after its slide.
type step struct {
	visit
	value float32
	block ntuple.Block // zero unless the value is exact
}

func (s step) isExact() bool { return s.block.Goal != 0 }

// learnFromSelfPlay plays a cycle, and learns from it backward. It returns the number of moves.
func (l *endgameLearner) learnFromSelfPlay() int {
	target, alive := l.playCycle()
	for i, s := range slices.Backward(l.steps) {
		if s.isExact() {
			target = s.value
		} else {
			if _, inBlock := s.board.Stacked(); !inBlock {
				target *= 1 - strayRisk
			}
			target = lambda*target + (1-lambda)*l.table.learn(s.board, s.stage, target, i%headsEvery == 0)
		}
		target = ntuple.Survived(target)
	}
	l.chooseNextCycle(alive)
	return len(l.steps)
}

// playCycle leaves its moves in steps, and returns the value of where it has ended.
func (l *endgameLearner) playCycle() (value float32, alive bool) {
	view := l.View(l.tiles)
	l.steps = l.steps[:0]
	for cycle := l.Cycle(view.Sum); l.Cycle(view.Sum) == cycle; {
		next, ok := l.chooseSlide(view)
		if !ok {
			return 0, false
		}
		l.steps = append(l.steps, next)
		view.Board = next.board
		l.spawn(&view)
	}
	l.tiles = view.Tiles()
	next, alive := l.chooseSlide(l.View(l.tiles))
	if !alive {
		return 0, false
	}
	return ntuple.Survived(next.value), true
}

func (l *endgameLearner) chooseSlide(view ntuple.View) (best step, ok bool) {
	const safeEnough = 0.7 // with that, to move the block is never better
	block, fromBlock := view.Board.Block()
	fromBlock = fromBlock && !block.Reached && l.blocks[block.Goal] != nil
	if l.alone--; l.alone < 0 && fromBlock && l.random.Float64() < l.aloneChance {
		l.alone = aloneMoves
	}
	consider := func(next step) {
		if !ok || next.value > best.value {
			best, ok = next, true
		}
	}
	stage, slides := l.Stage(view.Sum), l.Slides(view.Board)
	for d, slid := range slides {
		if slid == view.Board || l.alone > 0 {
			continue
		}
		if block, value, exact := l.blocks.value(slid, fromBlock); exact && value > minExact {
			consider(step{visit{slid, stage}, value, block})
			slides[d] = view.Board
		}
	}
	for _, slid := range slides {
		if slid != view.Board && !(fromBlock && best.isExact() && best.value > safeEnough) {
			consider(step{visit: visit{slid, stage}, value: l.table.value(slid, stage)})
		}
	}
	return best, ok
}

// chooseNextCycle keeps the training on crowded boards that can become a block.
func (l *endgameLearner) chooseNextCycle(alive bool) {
	defer l.renumber()
	view := l.View(l.tiles)
	level := min(bits.OnesCount64(l.Cycle(view.Sum)), len(l.kept)-1)
	_, inBlock := view.Board.Stacked()
	if alive && inBlock && level >= minLevel && view.Sum < 2<<l.Top {
		l.keep(level)
		if l.random.Float64() > jumpChance {
			return
		}
	}
	levels := [...]int{3, 4, 4, 4, 5, 5, 5, 6, 6, 6} // they rise from there
	level = levels[l.random.IntN(len(levels))]
	if kept := l.kept[level]; len(kept) > 0 && l.random.Float64() > newChance {
		l.tiles = kept[l.random.IntN(len(kept))]
	} else {
		l.setUp(level)
	}
}

// setUp makes a board with that many large tiles in a block, and a few small ones.
func (l *endgameLearner) setUp(level int) {
	const smallTiles = 6
	chain := ntuple.BlockChain()
	if l.random.Float64() < otherOrderChance {
		others := [...][len(chain)]int{{0, 4, 5, 1, 2, 6}, {0, 1, 4, 5, 2, 6}, {0, 1, 5, 4, 2, 6}, {0, 1, 2, 6, 5, 4}}
		chain = others[l.random.IntN(len(others))]
	}
	values := l.random.Perm(l.largeValues())[:level]
	slices.Sort(values)
	l.tiles = ntuple.Tiles{}
	for i, value := range values {
		l.tiles[chain[level-1-i]] = l.Large + core.Tile(value)
	}
	view := l.View(l.tiles)
	for range smallTiles {
		l.spawn(&view)
	}
	l.tiles = view.Tiles()
}
