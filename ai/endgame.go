package ai

import (
	"context"

	"twenty48/core"
	"twenty48/internal/ai/ntuple"
)

// WithEndgame returns a model that also knows the endgame in a file, which must have
// been made for this model. Pause may be nil; see [Options.Pause].
func (m *Model) WithEndgame(file []byte, pause func()) (*Model, error) {
	endgame, err := m.network.LoadEndgame(file, pause)
	if err != nil {
		return nil, err
	}
	return &Model{m.network, endgame}, nil
}

// minStacked is the number of tiles from 512 up with which the endgame begins.
const minStacked = 3

// InEndgame reports whether a model's endgame judges a board: one of classic 4x4 with 4096
// or more, and at least three tiles from 512 up, which all lie in 2x3 cells at a corner.
// On other boards the endgame changes nothing.
func InEndgame(board core.Board, deal core.Deal) bool {
	const minTop core.Tile = 12
	size := core.Size{Rows: 4, Cols: 4}
	if board.Size() != size || !board.IsClassic() || board.Top() < minTop || deal != core.Classic(size).Deal() {
		return false
	}
	count, inBlock := stacked(board)
	return inBlock && count >= minStacked
}

func stacked(board core.Board) (count int, inBlock bool) {
	const largest = 15 // that a cell of the other form holds
	var b ntuple.Board
	for cell, tile := range ntuple.TilesOf(board) {
		b |= ntuple.Board(min(tile, largest)) << (4 * cell)
	}
	return b.Stacked()
}

// endgame is a game as a model's endgame sees it, from one board.
type endgame struct {
	trained
	book ntuple.Book
	// fromBlock means that the first board is a block that has yet to make its goal.
	fromBlock bool
	// trust is the share of the network's value that counts.
	trust float32
}

// exact looks a board up in the book. An entry that has made the goal counts only for a
// search that began before that, or the player would put off merging for ever.
func (e *endgame) exact(slid ntuple.Board) (value float32, ok bool) {
	block, ok := slid.Block()
	if !ok || block.Reached && !e.fromBlock {
		return 0, false
	}
	return e.book.Value(block)
}

func (e *endgame) value(slid ntuple.Board) float32 { return float32(e.trust * e.trained.value(slid)) }

// adviseInEndgame is [Player.AdviseUnder] for a board that is [InEndgame].
func adviseInEndgame(b *budget, searches []*search[ntuple.Board], known *ntuple.Endgame, g *trained, legal [4]bool) Advice {
	board := g.view.Board
	block, isBlock := board.Block()
	e := endgame{*g, known.Book, isBlock && !block.Reached && block.Goal >= ntuple.MinGoal, 1}
	e.Network = known.Network
	// The endgame's likings steer its play, but must not make mistakes of a player's sound
	// moves. So where it has one, a short search without it gives a second opinion.
	var neutral game[ntuple.Board]
	if count, _ := board.Stacked(); e.fromBlock {
		const trustInBlock = 0.97 // most boards that the book lacks are ones that good play avoids
		trusting := e
		board, neutral, e.trust = board.InChainOrder(), &trusting, trustInBlock
	} else if count == minStacked {
		// These tiles can still become a line along the edge, as the first network likes it.
		neutral = g
	}
	search := func(b *budget, g game[ntuple.Board]) Advice {
		return deepen(b, searches, func(int) game[ntuple.Board] { return g }, g.slides(board), legal)
	}
	if neutral == nil {
		return search(b, &e)
	}
	second := search(&budget{options: b.options, ctx: context.Background(), limit: Limit{Depth: 2}}, neutral)
	advice := search(b, &e)
	advice.soften(second)
	return advice
}

// soften raises each outlook until its move loses no more than it does by another opinion.
func (a *Advice) soften(other Advice) {
	own, others := a.Outlook[a.Best], other.Outlook[other.Best]
	if own == 0 || others == 0 {
		return
	}
	best := max(own, other.Outlook[a.Best])
	for d := range a.Outlook {
		a.Outlook[d] = best * max(a.Outlook[d]/own, other.Outlook[d]/others)
	}
}
