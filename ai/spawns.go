package ai

import (
	"slices"

	"twenty48/core"
	"twenty48/internal/ai/ntuple"
)

// spawn is a board that a new tile makes of a slid one.
type spawn[B comparable] struct {
	board  B
	chance float32
	plies  uint8  // as in [newTile]
	work   uint16 // what it took to find it, in boards judged
}

// newTile is one of the tiles that are dealt.
type newTile struct {
	tile   core.Tile
	chance float32
	// plies is how much of the search's depth it uses up. A rare tile takes
	// two, which halves the work at each level and loses little.
	plies uint8
}

// dealing is a [core.Deal] as the search reads it.
type dealing struct {
	dealer core.Dealer
	tiles  []newTile
}

func dealingOf(deal core.Deal, merge core.Merge) dealing {
	const rare = 3 // times less likely than the likeliest
	d := dealing{deal.Dealer, make([]newTile, 0, deal.TopRank())}
	likeliest := slices.Max(deal.Chances[:])
	for i, chance := range deal.Chances {
		switch {
		case rare*chance > likeliest:
			d.tiles = append(d.tiles, newTile{merge.Tile(1 + i), float32(chance), 1})
		case chance > 0:
			d.tiles = append(d.tiles, newTile{merge.Tile(1 + i), float32(chance), 2})
		}
	}
	return d
}

// appendDealt appends the spawns that a dealer allows on a slid board. The function with
// puts a tile on the search's own form of that board.
func appendDealt[B comparable](into []spawn[B], d dealing, slid core.Board, with func(core.Cell, core.Tile) B) []spawn[B] {
	// The dealer rates each empty cell. That takes as long as judging a board for every
	// four cells that the board has.
	work := slid.EmptyCells() * slid.Size().Cells() / 4
	var buffer [core.MaxSide * core.MaxSide]core.Cell
	for _, n := range d.tiles {
		cells := d.dealer.Cells(slid, n.tile, buffer[:0])
		for _, cell := range cells {
			into = append(into, spawn[B]{with(cell, n.tile), n.chance / float32(len(cells)), n.plies, uint16(work / len(cells))})
		}
	}
	return into
}

// suits reports whether a network plays a deal better than rules of thumb do.
func suits(network *ntuple.Network, deal core.Deal) bool {
	if deal.TopRank() > 2 {
		return network.Size == core.Size{Rows: 4, Cols: 4} && deal.Chances[0]+deal.Chances[1] > 0
	}
	// With mostly 4s the tiles grow larger than in any game that the solver has valued.
	const maxFourChance = 0.5
	return !network.Solved() || deal.Chances[1] <= maxFourChance
}

// dealtSpawns asks the dealer about the real board that a view's stands for.
func (t *trained) dealtSpawns(slid ntuple.Board, into []spawn[ntuple.Board]) []spawn[ntuple.Board] {
	place := func(cell core.Cell) int {
		if t.realSize != t.Size { // the view has rows and columns swapped
			cell.Row, cell.Col = cell.Col, cell.Row
		}
		return 4*cell.Row + cell.Col
	}
	view := t.view
	view.Board = slid
	tiles := view.Tiles()
	board, _ := core.NewBoard(t.realSize) // it is a board's size
	for cell := range board.All() {
		board = board.With(cell, tiles[place(cell)])
	}
	return appendDealt(into, t.dealing, board, func(cell core.Cell, tile core.Tile) ntuple.Board {
		return slid | ntuple.Board(tile)<<(4*place(cell))
	})
}
