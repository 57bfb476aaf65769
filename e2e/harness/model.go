package harness

import (
	"net/url"
	"strconv"
	"testing"

	"twenty48/core"
)

// Model plays a seeded game by the rules alone, beside the real program, and so
// knows the state that the program must be in.
type Model struct {
	tb   testing.TB
	game *core.Game
}

// NewModel starts a classic game on a square board.
func NewModel(tb testing.TB, side int, seed uint64) *Model {
	tb.Helper()
	rules := core.Classic(core.Size{Rows: side, Cols: side})
	game, err := core.NewGame(core.Record{Rules: rules, Origin: core.GivenSeed, Seed: seed})
	must(tb, err)
	return &Model{tb, game}
}

// Flags returns the arguments that start the same game on the desktop.
func (m *Model) Flags() []string {
	return []string{"-size", m.size(), "-seed", m.seed()}
}

// Query returns the end of an address that starts the same game in a browser.
func (m *Model) Query() string {
	return "?" + url.Values{"size": {m.size()}, "seed": {m.seed()}}.Encode()
}

func (m *Model) size() string { return m.game.Rules().Size.String() }
func (m *Model) seed() string { return strconv.FormatUint(m.game.Record().Seed, 10) }

// State returns the position after the moves so far.
func (m *Model) State() core.State {
	return m.game.State()
}

// CanMove reports whether a move would change the board.
func (m *Model) CanMove(move core.Direction) bool {
	board := m.State().Board
	after, _ := board.Slide(move, nil)
	return after != board
}

// Move makes moves and returns the position after them. A blocked move fails
// the test, since nothing would show whether the program had received it.
func (m *Model) Move(moves ...core.Direction) core.State {
	m.tb.Helper()
	for _, move := range moves {
		if !m.game.Move(move, nil).Moved {
			m.tb.Fatalf("%v is blocked on %v: choose another move or seed", move, m.State().Board)
		}
	}
	return m.State()
}

// Undo takes n moves back and returns the position before them.
func (m *Model) Undo(n int) core.State {
	m.game.Seek(m.State().Moves - n)
	return m.State()
}

// Redo makes n undone moves again and returns the position after them.
func (m *Model) Redo(n int) core.State {
	return m.Undo(-n)
}

// Wander makes n moves by going round the [Compass], and returns them.
func (m *Model) Wander(n int) []core.Direction {
	m.tb.Helper()
	compass := Compass()
	moves := make([]core.Direction, 0, n)
	for turn := m.State().Moves; len(moves) < n; turn++ {
		if m.game.Over() {
			m.tb.Fatalf("the game is over after %d of %d moves: choose another size or seed", len(moves), n)
		}
		if move := compass[turn%len(compass)]; m.game.Move(move, nil).Moved {
			moves = append(moves, move)
		}
	}
	return moves
}

// Compass returns the directions in an order that keeps the tiles moving.
func Compass() []core.Direction {
	return []core.Direction{core.Left, core.Down, core.Right, core.Up}
}
