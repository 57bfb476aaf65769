package play

import "twenty48/core"

// ChangeKind tells the kinds of [Change] apart.
type ChangeKind int

// The kinds of change.
const (
	Dealt    ChangeKind = iota // another game, or another place in this one
	Moved                      // a move or a redo
	Blocked                    // a move that moved nothing
	Undone                     // Steps and Outcome are those of the move taken back
	TimedOut                   // the time has run out, and the board is as it was
)

// Change is one thing that happened to a board, with all that it takes to show it.
type Change struct {
	Kind          ChangeKind
	Before, After core.Board
	Direction     core.Direction
	Outcome       core.Outcome
	Steps         []core.Step // valid only until the next change

	// Only a [Session] sets these.
	Wins bool // the move made the target, for the first time in this game
	Ends bool // the game has ended
	ByAI bool
}

// LargestMerge returns the largest tile that some steps make, or 0 if they make none.
func LargestMerge(steps []core.Step) (merged core.Tile) {
	for _, step := range steps {
		if step.Merged {
			merged = max(merged, step.Tile.Next())
		}
	}
	return merged
}

// Reel moves through a game, forward and back, and describes each change. The
// game being played and a replay being watched both use one.
type Reel struct {
	game  *core.Game
	steps []core.Step
}

// NewReel returns a reel on game.
func NewReel(game *core.Game) *Reel { return &Reel{game: game} }

// Game returns the game.
func (r *Reel) Game() *core.Game { return r.game }

// Move plays a move.
func (r *Reel) Move(d core.Direction) Change {
	change := Change{Kind: Moved, Before: r.game.State().Board, Direction: d}
	r.steps = r.steps[:0]
	change.Outcome = r.game.Move(d, &r.steps)
	change.After, change.Steps = r.game.State().Board, r.steps
	if !change.Outcome.Moved {
		change.Kind = Blocked
	}
	return change
}

// Forward plays the next recorded move, and reports whether there was one.
func (r *Reel) Forward() (Change, bool) {
	at := r.game.State().Moves
	if at == r.game.Len() {
		return Change{}, false
	}
	return r.Move(r.game.Record().Moves[at]), true
}

// Back takes a move back, and reports whether there was one.
func (r *Reel) Back() (Change, bool) {
	at := r.game.State().Moves - 1
	if at < 0 {
		return Change{}, false
	}
	// Playing the move once more is the simplest way to learn its steps.
	r.game.Seek(at)
	change := r.Move(r.game.Record().Moves[at])
	r.game.Seek(at)
	change.Kind, change.Before, change.After = Undone, change.After, change.Before
	return change, true
}

// Seek jumps to the position after n moves.
func (r *Reel) Seek(n int) Change {
	r.game.Seek(n)
	return Change{Kind: Dealt, After: r.game.State().Board}
}
