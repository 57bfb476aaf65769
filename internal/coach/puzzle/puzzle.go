// Package puzzle has the puzzles: boards with one clearly best move. The command mine,
// beneath it, finds them.
package puzzle

import (
	"crypto/sha256"
	"errors"
	"fmt"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/coach/scripted"
	"twenty48/internal/jsonfile"
	"twenty48/internal/problem"
)

// File holds the puzzles, among the assets that load on demand.
const File = "learn/puzzles.json"

// Deal returns that of every puzzle.
func Deal() core.Deal { return core.Classic(core.Size{}).Deal() }

// EndgameTile is 4096, from which a puzzle is an endgame.
const EndgameTile core.Tile = 12

// Puzzle is a board with a deep search's findings, so that a try is judged without the AI.
type Puzzle struct {
	ID         string     `json:"id"`
	Board      string     `json:"board"`
	Solution   string     `json:"solution"`
	Difficulty int        `json:"difficulty"` // on the scale of a player's rating
	Outlook    [4]float64 `json:"outlook"`    // up, down, left and right, as in [ai.Advice]
}

// IDOf returns the id of the puzzle on a board. Players' progress is stored under it.
func IDOf(board core.Board) string { return fmt.Sprintf("%.4x", sha256.Sum256([]byte(board.String()))) }

// Position returns the puzzle's board.
func (p Puzzle) Position() core.Board {
	board, _ := core.ParseBoard(p.Board) // Parse has checked it
	return board
}

// Advice returns the findings on the puzzle's board.
func (p Puzzle) Advice() ai.Advice {
	best, _ := core.ParseDirection(p.Solution) // Parse has checked it
	advice := ai.Advice{Best: best, Outlook: p.Outlook}
	for _, d := range scripted.Legal(p.Position()) {
		advice.Legal[d] = true
	}
	return advice
}

// IsEndgame reports whether the board has [EndgameTile] or a larger one.
func (p Puzzle) IsEndgame() bool { return p.Position().Top() >= EndgameTile }

// Corner returns the corner in which the solution leaves the largest tile.
func (p Puzzle) Corner() core.Cell {
	slid, _ := p.Position().Slide(p.Advice().Best, nil)
	corner, _ := coach.Corner(slid)
	return corner
}

// Entry is what other programs are told of a puzzle.
type Entry struct {
	ID         string     `json:"id"`
	Board      string     `json:"board"`
	Solution   string     `json:"solution"`
	Reason     coach.Code `json:"reason"` // the one that a hint gives for the solution
	Difficulty int        `json:"difficulty"`
}

// Entry describes the puzzle.
func (p Puzzle) Entry() Entry {
	return Entry{p.ID, p.Board, p.Solution, coach.Suggest(p.Position(), Deal(), p.Advice()).Reason.Code, p.Difficulty}
}

// Collection is the puzzles' file.
type Collection struct {
	// Puzzles has the easiest first.
	Puzzles []Puzzle `json:"puzzles"`
	// Retired has the difficulty of each puzzle that is no longer set, by its id, since
	// players' ratings rest on it.
	Retired map[string]int `json:"retired"`
}

// Parse reads the puzzles' file, which has at least one that is no endgame.
func Parse(file []byte) (c Collection, err error) {
	if err := jsonfile.Decode(file, &c); err != nil {
		return Collection{}, err
	}
	for _, p := range c.Puzzles {
		_, boardErr := core.ParseBoard(p.Board)
		_, solutionErr := core.ParseDirection(p.Solution)
		if err := errors.Join(boardErr, solutionErr); err != nil {
			return Collection{}, problem.New("puzzle {0}: {1}", p.ID, err)
		}
	}
	if len(c.OfKind(false)) == 0 {
		return Collection{}, problem.New("the file has no puzzles")
	}
	return c, nil
}
