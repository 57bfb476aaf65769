package ai

import (
	"twenty48/core"
	"twenty48/internal/ai/ntuple"
)

// maxSpawnCells bounds the cells where the search tries a new tile that falls at random.
// On a roomy board, where it lands matters little.
const maxSpawnCells = 6

// general is a game of any size, merge rule and walls, judged by rules of thumb. Each core
// needs its own.
type general struct {
	dealing
	size  core.Size
	lines *lineCache
	// A board with no merit either way has the log-odds neutral, and each unit of
	// merit adds 1.
	neutral, unit float32
}

func newGeneral(board core.Board, d dealing, lines *lineCache) *general {
	// The more cells, the safer a board is, and the less any one fault matters.
	cells := float32(board.Size().Cells() - board.Walls())
	return &general{d, board.Size(), lines, min(1+cells/6, 7), weight(max(board.Top().Rank(), 5)) * max(1, cells/9)}
}

func (g *general) slides(b grid) (slid [4]grid) {
	slid[core.Left], slid[core.Right] = b, b
	g.lines.slide(b[:g.size.Rows], &slid[core.Left], &slid[core.Right])
	b.transpose()
	slid[core.Up], slid[core.Down] = b, b
	g.lines.slide(b[:g.size.Cols], &slid[core.Up], &slid[core.Down])
	slid[core.Up].transpose()
	slid[core.Down].transpose()
	return slid
}

func (g *general) spawns(slid grid, into []spawn[grid]) []spawn[grid] {
	with := func(cell core.Cell, tile core.Tile) grid {
		next := slid
		next[cell.Row] = next[cell.Row].with(cell.Col, tile)
		return next
	}
	if g.dealer != core.Random {
		return appendDealt(into, g.dealing, slid.board(g.size), with)
	}
	var buffer [core.MaxSide * core.MaxSide]uint8
	empty := buffer[:0]
	for row := range g.size.Rows {
		for col := range g.size.Cols {
			if slid[row].at(col) == 0 {
				empty = append(empty, uint8(row*core.MaxSide+col))
			}
		}
	}
	tried := min(len(empty), maxSpawnCells)
	share := 1 / float32(tried)
	for i := range tried {
		place := int(empty[(2*i+1)*len(empty)/(2*tried)])
		for _, n := range g.tiles {
			next := with(core.Cell{Row: place / core.MaxSide, Col: place % core.MaxSide}, n.tile)
			into = append(into, spawn[grid]{next, share * n.chance, n.plies, 0})
		}
	}
	return into
}

// pruning keeps all slides: rules of thumb are too rough to rule any out.
func (*general) pruning(int) pruning { return pruning{} }

func (g *general) hash(b grid) (hash uint64) {
	for _, row := range b[:g.size.Rows] {
		hash = (hash>>32 ^ hash ^ uint64(row)) * goldenRatio
	}
	return hash
}

func (*general) outlook(value float32) float64 { return survivalOutlook(value) }

func (g *general) value(slid grid) float32 {
	merit := g.lines.meritOf(slid[:g.size.Rows])
	slid.transpose()
	merit += g.lines.meritOf(slid[:g.size.Cols])
	return ntuple.Chance(g.neutral + merit/g.unit)
}
