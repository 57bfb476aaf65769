//go:build !js

package train

import (
	"iter"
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
	// looseRisk is the same for large tiles that are not tight in their corner.
	looseRisk = 0.001
	// endgameLambda can be above [lambda], since targets without luck have little noise.
	endgameLambda = 0.8
	// minExact is the value below which the network does better, since it may move the block.
	minExact = 0.3
	// The network plays on in a block, as it must where the book has no entry, with a chance
	// of aloneChance at each move, and then for aloneMoves.
	aloneChance, aloneMoves = 0.012, 12
	// jumpChance is that of going on from another board after a cycle.
	jumpChance = 0.3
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
	luck  float32      // of the new tile that followed; see [endgameLearner.luck]
}

// outcome is the value of the board before a step. The zero step is that of a lost game.
func (s step) outcome() float32 {
	if s.board == 0 {
		return 0
	}
	return ntuple.Survived(s.value)
}

func (s step) isExact() bool { return s.block.Goal != 0 }

// learnFromSelfPlay plays a cycle, and learns from it backward. It returns the number of moves.
func (l *endgameLearner) learnFromSelfPlay() int {
	target, alive := l.playCycle()
	for i, s := range slices.Backward(l.steps) {
		if s.isExact() {
			target = s.value
		} else {
			target -= s.luck
			if _, inBlock := s.board.Stacked(); !inBlock {
				target *= 1 - strayRisk
			}
			if !s.board.IsTight() {
				target *= 1 - looseRisk
			}
			target = endgameLambda*target + (1-endgameLambda)*l.table.learn(s.board, s.stage, target, i%headsEvery == 0)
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
		next := l.chooseSlide(view.Board, l.Stage(view.Sum))
		if next.board == 0 {
			return 0, false
		}
		view.Board = next.board
		l.spawn(&view)
		if !next.isExact() {
			next.luck = l.luck(next.visit, view.Board)
		}
		l.steps = append(l.steps, next)
		if l.alone--; next.isExact() && l.random.Float64() < l.aloneChance {
			l.alone = aloneMoves
		}
	}
	l.tiles = view.Tiles()
	next := l.chooseSlide(l.View(l.tiles).Board, l.Stage(view.Sum))
	return next.outcome(), next.board != 0
}

// luck returns how much better a new tile has made a slid board than the average tile does.
// A target without it has the same mean, but every visit then shows a rare disaster at its
// true weight. Otherwise the bound on an error would hide most of that.
func (l *endgameLearner) luck(slid visit, dealt ntuple.Board) (luck float32) {
	for board, chance := range spawns(l.Layout, slid.board) {
		value := l.chooseSlide(board, slid.stage).outcome()
		if luck -= chance * value; board == dealt {
			luck += value
		}
	}
	return luck
}

// spawns yields the boards that a new tile can make of a slid one, with their chances.
func spawns(layout *ntuple.Layout, slid ntuple.Board) iter.Seq2[ntuple.Board, float32] {
	return func(yield func(ntuple.Board, float32) bool) {
		empty := layout.Empty(slid)
		share := 1 / float32(empty.Count())
		for ; empty != 0; empty &= empty - 1 {
			two := empty & -empty
			if !yield(slid|two, share*(1-ntuple.FourChance)) || !yield(slid|two<<1, share*ntuple.FourChance) {
				return
			}
		}
	}
}

// chooseSlide returns the zero step if the game is over.
func (l *endgameLearner) chooseSlide(board ntuple.Board, stage int) (best step) {
	const safeEnough = 0.7 // with that, to move the block is never better
	block, fromBlock := board.Block()
	fromBlock = fromBlock && !block.Reached && l.blocks[block.Goal] != nil
	consider := func(next step) {
		if best.board == 0 || next.value > best.value {
			best = next
		}
	}
	slides := l.Slides(board)
	for d, slid := range slides {
		if slid == board || l.alone > 0 {
			continue
		}
		if block, value, exact := l.blocks.value(slid, fromBlock); exact && value > minExact {
			consider(step{visit: visit{slid, stage}, value: value, block: block})
			slides[d] = board
		}
	}
	for _, slid := range slides {
		if slid != board && (!fromBlock || !best.isExact() || best.value <= safeEnough) {
			consider(step{visit: visit{slid, stage}, value: l.table.value(slid, stage)})
		}
	}
	return best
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
	levels := [...]int{3, 3, 3, 3, 4, 4, 4, 5, 5, 6} // they rise from there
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
