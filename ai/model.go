package ai

import (
	"twenty48/core"
	"twenty48/internal/ai/ntuple"
)

// Model is a trained network for one size of board. It is read-only, so players
// can share one. Package shipped has those that come with the game.
type Model struct {
	network *ntuple.Network
	endgame *ntuple.Endgame // nil without [Model.WithEndgame]
}

// LoadModel reads and checks a model's file. Pause may be nil; see [Options.Pause].
func LoadModel(file []byte, pause func()) (*Model, error) {
	network, err := ntuple.Load(file, pause)
	if err != nil {
		return nil, err
	}
	return &Model{network: network}, nil
}

// Size returns the size that the model is for, which has no more rows than
// columns. The model also plays that size with rows and columns swapped.
func (m *Model) Size() core.Size { return m.network.Size }

// trained is a game as a model sees it, from one board.
type trained struct {
	*ntuple.Network
	stage int
	dealing
	view     ntuple.View
	realSize core.Size
}

// newTrained returns the game and the slides of its first board, unless the model
// cannot judge that board.
func newTrained(model *Model, board core.Board, deal core.Deal) (g *trained, slides [4]ntuple.Board, ok bool) {
	if model == nil || !model.network.Knows(board) {
		return nil, slides, false
	}
	if !suits(model.network, deal) {
		return nil, slides, false
	}
	view := model.network.View(ntuple.TilesOf(board))
	g = &trained{model.network, model.network.Stage(view.Sum), dealingOf(deal, core.Doubles), view, board.Size()}
	slides = g.Slides(view.Board)
	if board.Size() != g.Size { // the view has rows and columns swapped
		slides[core.Up], slides[core.Left] = slides[core.Left], slides[core.Up]
		slides[core.Down], slides[core.Right] = slides[core.Right], slides[core.Down]
	}
	// The view of a board with nearly every value on it can differ in its moves.
	for d, legal := range legalMoves(board) {
		if legal != (slides[d] != view.Board) {
			return nil, slides, false
		}
	}
	return g, slides, true
}

func (t *trained) slides(b ntuple.Board) [4]ntuple.Board { return t.Slides(b) }

func (t *trained) value(slid ntuple.Board) float32 {
	if t.Solved() { // each sum is a stage there, and a ceiling can differ much from the next
		return t.Value(slid, t.Stage(slid.Sum()))
	}
	return t.Value(slid, t.stage)
}

func (t *trained) spawns(slid ntuple.Board, into []spawn[ntuple.Board]) []spawn[ntuple.Board] {
	if t.dealer != core.Random {
		return t.dealtSpawns(slid, into)
	}
	empty := t.Empty(slid)
	share := 1 / float32(empty.Count())
	for ; empty != 0; empty &= empty - 1 {
		two := empty & -empty
		for _, n := range t.tiles {
			into = append(into, spawn[ntuple.Board]{slid | two*ntuple.Board(n.tile), share * n.chance, n.plies, 0})
		}
	}
	return into
}

func (*trained) hash(b ntuple.Board) uint64 { return uint64(b) * goldenRatio }

// pruning trusts the network's first choices, the more so near the end of a line.
// The time saved buys a deeper search, which makes fewer mistakes than a wider one.
func (t *trained) pruning(depth int) pruning {
	const marginPerMove = 0.04
	minWidth := 1
	if t.is4x4() { // its network errs more, so a close second is always worth a look
		minWidth = 2
	}
	return pruning{width: min(max(minWidth, depth/2), 3), margin: marginPerMove * float32(depth-1)}
}

func (t *trained) is4x4() bool { return t.Size == core.Size{Rows: 4, Cols: 4} }

// outlook has a scale of its own below 4x4, where even a perfect player's game is
// short: it is in proportion to the value, and a new game is near the top.
func (t *trained) outlook(value float32) float64 {
	if t.is4x4() {
		return survivalOutlook(value)
	}
	const newGame, newGameOutlook = ntuple.Board(0x11), 0.9 // two 2s
	return min(1, newGameOutlook*float64(value)/float64(t.value(newGame)))
}
