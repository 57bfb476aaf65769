//go:build !js

package train

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"sort"

	"twenty48/core"
	"twenty48/internal/ai/ntuple"
)

// bookEntry is a block that might go into the book.
type bookEntry struct {
	block ntuple.Block
	value float32
	// visits is how often it is met. That is a fraction for most, which no game has shown.
	visits float32
}

// need puts the dangerous boards first, since the network's errors cost most there.
func (e bookEntry) need() float32 {
	const leastRisk = 0.03
	return e.visits * (1 - e.value + leastRisk)
}

// writeBook returns the book of the most needed blocks that takes at most maxBytes.
func (e *endgameTraining) writeBook(t *table, maxBytes int) ntuple.Book {
	entries := e.blocks.follow(t.layout, e.firstBlocks(t))
	slices.SortStableFunc(entries, func(a, b bookEntry) int { return cmp.Compare(b.need(), a.need()) })
	bookOf := func(steps int) ntuple.Book {
		return ntuple.NewBook(func(yield func(ntuple.Block, float32) bool) {
			for _, entry := range entries[:len(entries)*steps/bookSteps] {
				if !yield(entry.block, entry.value) {
					return
				}
			}
		})
	}
	steps := sort.Search(bookSteps, func(i int) bool { return len(e.Base.PackEndgame(bookOf(i+1), nil)) > maxBytes })
	return bookOf(steps)
}

// bookSteps is how finely a book's size is chosen.
const bookSteps = 1000

// firstBlocks plays, and counts the boards with which the exact values take over.
func (e *endgameTraining) firstBlocks(t *table) map[ntuple.Block]bookEntry {
	first := map[ntuple.Block]bookEntry{}
	l := &endgameLearner{learner: newLearner(t, rand.New(rand.NewPCG(0, 0))), blocks: e.blocks}
	var goal core.Tile // of the step before
	for moves, alive := 0, false; moves < e.BookMoves; moves += len(l.steps) {
		l.chooseNextCycle(alive)
		_, alive = l.playCycle()
		for i, s := range l.steps {
			if s.isExact() && s.block.Goal != goal && i > 0 {
				first[s.block] = bookEntry{s.block, s.value, first[s.block].visits + 1}
			}
			goal = s.block.Goal
		}
	}
	return first
}

// follow works out how often perfect play meets each board from some first ones. To count
// them in games would take billions of moves, since the book needs the rare ones too.
func (s *solvedBlocks) follow(layout *ntuple.Layout, first map[ntuple.Block]bookEntry) (entries []bookEntry) {
	const minNeed = 1e-4
	bySum := map[uint64]map[ntuple.Block]bookEntry{}
	add := func(e bookEntry) {
		sum := (e.block.Board &^ ntuple.BlockCells).Sum()
		if bySum[sum] == nil {
			bySum[sum] = map[ntuple.Block]bookEntry{}
		}
		e.visits += bySum[sum][e.block].visits
		bySum[sum][e.block] = e
	}
	for _, e := range first {
		add(e)
	}
	for sum := uint64(0); len(bySum) > 0; sum += 2 {
		layer := slices.SortedFunc(maps.Values(bySum[sum]), func(a, b bookEntry) int {
			return cmp.Or(cmp.Compare(a.block.Goal, b.block.Goal), cmp.Compare(a.block.Board, b.block.Board))
		})
		delete(bySum, sum)
		for _, e := range layer {
			if e.need() < minNeed {
				continue
			}
			entries = append(entries, e)
			if e.block.Reached {
				continue
			}
			for board, chance := range spawns(layout, e.block.Board) {
				if next := s.bestSlide(layout, board, e.block.Goal); next.value > 0 {
					next.visits = e.visits * chance
					add(next)
				}
			}
		}
	}
	return entries
}

// bestSlide returns an entry of value 0 if no slide leaves the block a chance.
func (s *solvedBlocks) bestSlide(layout *ntuple.Layout, board ntuple.Board, goal core.Tile) (best bookEntry) {
	for _, slid := range layout.Slides(board) {
		if value, reached, ok := s[goal].value(slid); ok && slid != board && value > best.value {
			best = bookEntry{block: ntuple.Block{Board: slid, Goal: goal, Reached: reached}, value: value}
		}
	}
	return best
}
