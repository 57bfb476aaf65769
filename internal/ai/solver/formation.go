package solver

import (
	"errors"
	"fmt"
	"math"
	"math/bits"
	"runtime"
	"sync"

	"twenty48/core"
	"twenty48/internal/ai/ntuple"
)

// Formation is an endgame on 4x4: six large tiles may not move, and the goal is to
// make another of the smallest in a cell beside it. A slide that moves one of the
// six, or makes that tile anywhere else, is not allowed.
type Formation struct {
	// Fixed has all four bits set in the cells of the six. To a [ntuple.Board] those
	// are tiles that never merge.
	Fixed ntuple.Board
	// Smallest is the cell of the smallest, counted by rows, and Goal is its tile.
	Smallest int
	Goal     core.Tile
}

// FixedTiles is the number of a formation's tiles.
const FixedTiles = 6

// FormationOf returns the formation of a board's six largest tiles, and the board with
// [Formation.Fixed] in their place. They must differ from each other and from the rest,
// and the smallest must be from 8 to [ntuple.MaxGoal].
func FormationOf(tiles ntuple.Tiles) (f Formation, board ntuple.Board, ok bool) {
	const minGoal = 3
	_, present := tiles.Census()
	for bits.OnesCount64(present) > FixedTiles {
		present &= present - 1
	}
	f.Goal = core.Tile(bits.TrailingZeros64(present))
	for cell, tile := range tiles {
		if tile == f.Goal {
			f.Smallest = cell
		}
		if tile >= f.Goal {
			f.Fixed |= 15 << (4 * cell)
		} else {
			board |= ntuple.Board(tile) << (4 * cell)
		}
	}
	ok = f.Goal >= minGoal && f.Goal <= ntuple.MaxGoal && bits.OnesCount64(present) == FixedTiles && f.Fixed.Count() == 4*FixedTiles
	return f, board | f.Fixed, ok
}

// maxSum bounds the sum of the free tiles. With that much to spare and the goal
// still not made, the ten cells are all but hopelessly full.
func (f Formation) maxSum() int { return int(f.Goal.Value()) + 128 }

// reached reports whether a slide has left the goal beside the smallest fixed tile.
func (f Formation) reached(slid ntuple.Board) bool {
	has := func(cell int) bool { return slid.At(cell) == f.Goal }
	at, row, col := f.Smallest, f.Smallest/4, f.Smallest%4
	return slid&f.Fixed == f.Fixed &&
		(row > 0 && has(at-4) || row < 3 && has(at+4) || col > 0 && has(at-1) || col < 3 && has(at+1))
}

// Table holds the value of every board of a formation just after a slide. With a goal
// of 512 it takes 4.5 GB. It is read-only, and safe for concurrent use.
type Table struct {
	Formation
	layout *ntuple.Layout
	index  *index
	layers [][]uint16 // by half the free tiles' sum; math.MaxUint16 stands for 1
}

// SolveFormation works out the value of each board with perfect play. AtGoal gives that
// of a slid board with the goal, and is called on all cores. If it is always 1, a value is
// the chance of reaching the goal. Progress is told what share of the work is done.
func SolveFormation(f Formation, atGoal func(slid ntuple.Board) float32, progress func(share float64)) *Table {
	layout, _ := ntuple.NewLayout(core.Size{Rows: 4, Cols: 4}) // it has that size
	t := &Table{Formation: f, layout: layout, index: newIndex(f), layers: make([][]uint16, f.maxSum()/2+1)}
	// Rounding errors would add up, so the layers at work are kept in full precision.
	var slid, afterTwo, afterFour []float32
	for layer := len(t.layers) - 1; layer >= 0; layer-- {
		slid = resized(slid, t.index.size(layer))
		t.layers[layer] = make([]uint16, len(slid))
		inParallel(t.index.halves, func(high int) { t.averageSpawns(layer, high, slid, afterTwo, afterFour) })
		best := resized(afterFour, len(slid))
		inParallel(t.index.halves, func(high int) { t.chooseSlides(layer, high, best, slid, atGoal) })
		afterTwo, afterFour = best, afterTwo
		progress(1 - float64(layer)/float64(len(t.layers)))
	}
	return t
}

func resized(values []float32, size int) []float32 {
	if size > cap(values) {
		return make([]float32, size, size+size/4)
	}
	return values[:size]
}

// inParallel calls work with each number below count, on all cores.
func inParallel(count int, work func(i int)) {
	const batch = 256
	var working sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for worker := range cores {
		working.Go(func() {
			for first := worker * batch; first < count; first += cores * batch {
				for i := first; i < min(first+batch, count); i++ {
					work(i)
				}
			}
		})
	}
	working.Wait()
}

// averageSpawns values a layer's slid boards that share a high half, given the values
// of the next two layers with the player to move. Those are empty above the last layer.
func (t *Table) averageSpawns(layer, high int, slid, afterTwo, afterFour []float32) {
	x := t.index
	place, lows := x.run(layer, high)
	for _, low := range lows {
		var twos, fours float32
		own, empty := pair(high, int(low)), uint(x.empty[high])<<halfCells|uint(x.empty[low])
		for rest := empty; rest != 0 && len(afterTwo) > 0; rest &= rest - 1 {
			two := x.two[bits.TrailingZeros(rest)]
			twos += afterTwo[x.place(layer+1, own+two)]
			if len(afterFour) > 0 {
				fours += afterFour[x.place(layer+2, own+2*two)]
			}
		}
		slid[place] = ((1-ntuple.FourChance)*twos + ntuple.FourChance*fours) / float32(max(1, bits.OnesCount(empty)))
		t.layers[layer][place] = uint16(slid[place]*math.MaxUint16 + 0.5)
		place++
	}
}

// chooseSlides values the same boards with the player to move.
func (t *Table) chooseSlides(layer, high int, best, slid []float32, atGoal func(ntuple.Board) float32) {
	x := t.index
	place, lows := x.run(layer, high)
	for _, low := range lows {
		board, value := t.Fixed|x.highTiles[high]|x.lowTiles[low], float32(0)
		for _, next := range t.layout.Slides(board) {
			if next == board || next&t.Fixed != t.Fixed {
				continue
			}
			if halves, ok := x.halvesOf(next); ok {
				value = max(value, slid[x.place(layer, halves)])
			} else if t.reached(next) {
				value = max(value, atGoal(next))
			}
		}
		best[place] = value
		place++
	}
}

// Slid returns the value of a board just after a slide, which has [Formation.Fixed] in
// place of the six tiles. Ok is false if the formation does not allow the slide.
func (t *Table) Slid(slid ntuple.Board) (value float32, reached, ok bool) {
	if t.reached(slid) {
		return 1, true, true
	}
	halves, ok := t.index.halvesOf(slid)
	layer := int((slid &^ t.Fixed).Sum() / 2)
	if !ok || slid&t.Fixed != t.Fixed || layer >= len(t.layers) {
		return 0, false, false
	}
	return float32(t.layers[layer][t.index.place(layer, halves)]) / math.MaxUint16, false, true
}

// Best returns the highest value of any board.
func (t *Table) Best() float32 {
	var best uint16
	for _, values := range t.layers {
		for _, value := range values {
			best = max(best, value)
		}
	}
	return float32(best) / math.MaxUint16
}

// SolveBoard solves the formation of a board's six largest tiles. It returns the chance
// of reaching the goal after each move that the formation allows.
func SolveBoard(b core.Board, progress func(share float64)) (goal core.Tile, chances map[core.Direction]float32, err error) {
	if b.Size() != (core.Size{Rows: 4, Cols: 4}) || !b.IsClassic() {
		return 0, nil, errors.New("only a classic board of 4x4 can be solved")
	}
	f, board, ok := FormationOf(ntuple.TilesOf(b))
	if !ok {
		return 0, nil, errors.New("the six largest tiles must differ from each other and from the rest, and the smallest of them must be from 8 to 512")
	}
	if sum := (board &^ f.Fixed).Sum(); sum > uint64(f.maxSum()) {
		return 0, nil, fmt.Errorf("the ten other cells add up to %d, and may have at most %d", sum, f.maxSum())
	}
	table := SolveFormation(f, func(ntuple.Board) float32 { return 1 }, progress)
	chances = map[core.Direction]float32{}
	for d, slid := range table.layout.Slides(board) {
		if chance, _, ok := table.Slid(slid); ok && slid != board {
			chances[core.Direction(d)] = chance
		}
	}
	return f.Goal, chances, nil
}
