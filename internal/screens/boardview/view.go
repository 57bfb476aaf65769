// Package boardview is a board that follows a game, for the eye and for screen
// readers. The game's screen and the replay's each have one.
package boardview

import (
	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/screens/notice"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// View is a board and the last motions on it.
type View struct {
	Words   *words.Words
	Speech  *notice.Speech
	Library *play.Library

	motions ui.BoardView
	cell    int // the one that was read out last, counted from 1 in reading order
}

// MotionOf returns the motion that shows a change.
func MotionOf(change play.Change) ui.Motion {
	kinds := [...]ui.MotionKind{play.Dealt: ui.Deal, play.Moved: ui.Slide, play.Blocked: ui.Lean, play.Undone: ui.Unwind, play.TimedOut: ui.Jump}
	return ui.Motion{Kind: kinds[change.Kind], After: change.After, Direction: change.Direction, Steps: change.Steps, Spawn: change.Outcome.Spawn}
}

// Show starts a motion, and makes its end the board.
func (v *View) Show(motion ui.Motion) { v.motions.Add(motion) }

// Board returns the board after the last motion.
func (v *View) Board() core.Board { return v.motions.Board }

// Node returns the node that shows the board.
func (v *View) Node() *ui.Node {
	return &ui.Node{ID: "board", Role: ui.RoleBoard, Label: v.Words.T("Board"), Help: v.Words.ReadingKeys(), Board: &v.motions, Radius: widget.Corner}
}
