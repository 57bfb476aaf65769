package play

import "twenty48/core"

// ChangeKind tells the kinds of [Change] apart.
type ChangeKind int

// The kinds of change.
const (
	Dealt   ChangeKind = iota // another game, or another place in this one
	Moved                     // a move or a redo
	Blocked                   // a move that moved nothing
	Undone                    // Steps and Outcome are those of the move taken back
)

// Change is one thing that happened to a board, with all that it takes to show it.
type Change struct {
	Kind          ChangeKind
	Before, After core.Board
	Direction     core.Direction
	Outcome       core.Outcome
	Steps         []core.Step // valid only until the observer returns
}

// Reel moves through a game, forward and back, and tells an observer of each
// change. The game being played and a replay being watched are both reels.
type Reel struct {
	game    *core.Game
	observe func(Change)
	steps   []core.Step
}

// NewReel returns a reel on game.
func NewReel(game *core.Game, observe func(Change)) *Reel {
	return &Reel{game: game, observe: observe}
}

// Game returns the game, to read. Changing it would bypass the observer.
func (r *Reel) Game() *core.Game { return r.game }

// Move plays a move.
func (r *Reel) Move(d core.Direction) core.Outcome {
	change := r.play(d)
	r.observe(change)
	return change.Outcome
}

// Forward plays the next recorded move, and reports whether there was one.
func (r *Reel) Forward() bool {
	at := r.game.State().Moves
	return at < r.game.Len() && r.Move(r.game.Record().Moves[at]).Moved
}

// Back takes a move back, and reports whether there was one.
func (r *Reel) Back() bool {
	at := r.game.State().Moves - 1
	if at < 0 {
		return false
	}
	// Playing the move once more is the simplest way to learn its steps.
	r.game.Seek(at)
	change := r.play(r.game.Record().Moves[at])
	r.game.Seek(at)
	change.Kind, change.Before, change.After = Undone, change.After, change.Before
	r.observe(change)
	return true
}

// Seek jumps to the position after n moves.
func (r *Reel) Seek(n int) {
	r.game.Seek(n)
	r.observe(Change{Kind: Dealt, After: r.game.State().Board})
}

func (r *Reel) play(d core.Direction) Change {
	change := Change{Kind: Moved, Before: r.game.State().Board, Direction: d}
	r.steps = r.steps[:0]
	change.Outcome = r.game.Move(d, &r.steps)
	change.After, change.Steps = r.game.State().Board, r.steps
	if !change.Outcome.Moved {
		change.Kind = Blocked
	}
	return change
}
