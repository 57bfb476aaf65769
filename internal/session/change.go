package session

import "twenty48/core"

// ChangeKind tells the kinds of [Change] apart.
type ChangeKind int

// The kinds of change.
const (
	Dealt      ChangeKind = iota // another game
	Moved                        // a move or a redo
	Blocked                      // a move that moved nothing
	Undone                       // Steps and Outcome are those of the move taken back
	Jumped                       // another place in this game; its end, if the time has run out
	Noted                        // the game's time or marks have changed, and its board has not
	Rearranged                   // tiles were swapped or removed, or that was undone
)

// Change is one thing that happened in a session, with all that it takes to show it.
type Change struct {
	Kind      ChangeKind
	After     core.Board
	Direction core.Direction
	Outcome   core.Outcome
	Steps     []core.Step // valid only until the next change
	Use       *core.Use   // the power-up that made the change, or nil
	// Replaced, if not nil, is the game that was left, or the line of play whose undone
	// moves this move has dropped.
	Replaced *core.Record

	Redone bool // the move had been played before
	Wins   bool // the move made the target, for the first time in this game
	Ends   bool // the game has ended
	ByAI   bool
}

// LargestMerge returns the largest tile that the move made, or 0 if it made none.
func (c Change) LargestMerge() (merged core.Tile) {
	for _, step := range c.Steps {
		if step.Merged {
			merged = max(merged, step.Tile.Next())
		}
	}
	return merged
}
