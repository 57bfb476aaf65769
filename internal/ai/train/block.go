//go:build !js

package train

import (
	"twenty48/core"
	"twenty48/internal/ai/ntuple"
	"twenty48/internal/ai/solver"
)

// solvedBlock has the exact values of the block with one goal.
type solvedBlock struct {
	*solver.Table
	table *table
	// scale makes the best value 1. How well a game stands after the goal depends on tiles
	// that the block's values know nothing of, and must not count against entering it.
	scale float32
}

// solvedBlocks are by goal, and nil for one that is not solved.
type solvedBlocks [ntuple.MaxGoal + 1]*solvedBlock

func solveBlock(t *table, goal core.Tile, progress func(share float64)) *solvedBlock {
	b := &solvedBlock{table: t}
	formation := solver.Formation{Fixed: ntuple.BlockCells, Smallest: ntuple.InnerCorner, Goal: goal}
	b.Table = solver.SolveFormation(formation, func(slid ntuple.Board) float32 { return b.atGoal(slid, goal) }, progress)
	b.scale = 1 / b.Best()
	return b
}

// atGoal asks the network about a board that has made the goal. To count them all as won
// would not do: the merges that follow can leave so few tiles that the block has to move.
// The answer is the mean over how far those merges run on through the block.
func (b *solvedBlock) atGoal(slid ntuple.Board, goal core.Tile) (value float32) {
	merges := []int{0, 1, 2, 3}
	if goal == ntuple.MaxGoal {
		merges = []int{solver.FixedTiles - 1}
	}
	var tiles ntuple.Tiles
	for cell := range tiles {
		tiles[cell] = slid.At(cell)
	}
	chain := ntuple.BlockChain()
	for _, count := range merges {
		for i := range chain {
			tile := goal + core.Tile(i)
			if i > count {
				tile = max(tile+1, ntuple.MaxGoal-1+core.Tile(i))
			}
			tiles[chain[len(chain)-1-i]] = tile
		}
		view := b.table.layout.View(tiles)
		value += b.table.value(view.Board, b.table.layout.Stage(view.Sum))
	}
	return value / float32(len(merges))
}

// value is [solver.Table.Slid] with the network's judgement of the goal, and scaled.
func (b *solvedBlock) value(slid ntuple.Board) (value float32, reached, ok bool) {
	value, reached, ok = b.Slid(slid)
	if reached {
		value = b.atGoal(slid, b.Goal)
	}
	return min(1, value*b.scale), reached, ok
}

// value returns the exact value of a board just after a slide. One that has made the goal
// has a value only if the slide began in a block, for after that the tiles must merge.
func (s *solvedBlocks) value(slid ntuple.Board, fromBlock bool) (block ntuple.Block, value float32, ok bool) {
	block, ok = slid.Block()
	if !ok || s[block.Goal] == nil || block.Reached && !fromBlock {
		return block, 0, false
	}
	value, _, ok = s[block.Goal].value(block.Board)
	return block, value, ok
}
