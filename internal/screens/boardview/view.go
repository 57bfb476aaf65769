// Package boardview is the one widget that shows a session: it turns keys and swipes into
// moves, animates and speaks each change, and hides the board while its clock is paused.
package boardview

import (
	"time"

	"twenty48/core"
	"twenty48/internal/screens"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// View is a session's board.
type View struct {
	// Silent keeps a screen reader quiet, while moves come faster than a voice can follow.
	Silent bool
	// HidesNewTile shows a move, or the last one before a jump, as its slide alone.
	HidesNewTile bool
	// Whose names the player to a screen reader, where two share a screen.
	Whose string

	env     screens.Env
	session *session.Session
	watched bool   // the game is replayed, not played
	reveal  func() // answers the player's wish to see a hidden board

	motions ui.BoardView
	remark  string // on the last motion
	swipe   swipe
	blocked blockedTries
	cell    int // the one that was read out last, counted from 1 in reading order

	powerUps powerUps
	picker   *picker // nil unless tiles are being chosen

	hint      core.Direction
	hintSince time.Time // zero if no hint shows
}

// New returns the board of a game that is played.
func New(env screens.Env, s *session.Session) *View {
	v := &View{env: env, session: s, reveal: s.Unpause}
	s.Observe(v.observe)
	return v
}

// NewReplay returns the board of a game that is watched. If that is hidden, a button on
// it calls reveal, which may end the session's pause.
func NewReplay(env screens.Env, s *session.Session, reveal func()) *View {
	v := &View{env: env, session: s, watched: true, reveal: reveal}
	s.Observe(v.observe)
	return v
}

func (v *View) observe(change session.Change) {
	v.env.Stack.Invalidate()
	if change.Kind == session.Noted {
		return
	}
	if change.Kind != session.Blocked {
		v.DropHint()
		v.picker = nil
	}
	v.countTries(change)
	v.animate(change)
	v.remark, v.powerUps.news = "", ""
	if v.session.Game().Rules().PowerUps {
		v.notePowerUps(change)
	}
	if !v.Hidden() && !v.Silent {
		v.narrate()
	}
	if (change.Kind == session.Moved || change.Kind == session.Rearranged) && !v.watched {
		v.giveFeedback(change)
	}
}

// animate shows a change. A move that is replayed brings the power-ups that followed it.
func (v *View) animate(change session.Change) {
	motion, game := v.motionOf(change), v.session.Game()
	if at := game.State().Moves; motion.Kind == ui.Slide && len(game.Record().UsesAt(at)) > 0 {
		motion.After = game.AfterMove(at).Board
		v.motions.Add(motion)
		motion = ui.Motion{Kind: ui.Rearrange, After: change.After}
	}
	v.motions.Add(motion)
}

func (v *View) motionOf(change session.Change) ui.Motion {
	kinds := [...]ui.MotionKind{
		session.Dealt: ui.Deal, session.Moved: ui.Slide, session.Blocked: ui.Lean, session.Undone: ui.Unwind, session.Jumped: ui.Jump,
		session.Rearranged: ui.Rearrange,
	}
	motion := ui.Motion{Kind: kinds[change.Kind], After: change.After, Direction: change.Direction, Steps: change.Steps, Spawn: change.Outcome.Spawn}
	if motion.Kind == ui.Deal && v.watched {
		motion.Kind = ui.Jump
	}
	if game := v.session.Game(); v.HidesNewTile {
		motion.Spawn.Tile = 0
		if last := game.State().Moves - 1; last >= 0 && (motion.Kind == ui.Slide || motion.Kind == ui.Jump) {
			motion.After, _ = game.StateAt(last).Board.Slide(game.Record().Moves[last], nil)
		}
	}
	if change.Wins {
		motion.Flourish = ui.Triumph
	}
	return motion
}

// Celebrate gives the move that has just been made a flourish, unless it has a greater
// one, and a remark that a screen reader says first.
func (v *View) Celebrate(flourish ui.Flourish, remark string) {
	last := v.motions.Motion(v.motions.Count() - 1)
	last.Flourish, v.remark = max(last.Flourish, flourish), remark
}

// Hidden reports whether the board must not be seen or heard, since its clock is paused.
func (v *View) Hidden() bool { return v.session.Paused() }

// Reveal asks for a hidden board to be shown, and reads it out if it is.
func (v *View) Reveal() {
	v.reveal()
	if !v.Hidden() {
		v.env.Notices.Speech.Say(v.env.Words.Board(v.motions.Board))
	}
}

// ShowHint points out a move, until the board changes.
func (v *View) ShowHint(d core.Direction) { v.hint, v.hintSince = d, v.env.Now() }

// DropHint takes the hint away.
func (v *View) DropHint() { v.hintSince = time.Time{} }

// Size returns the board's size.
func (v *View) Size() core.Size { return v.motions.Board.Size() }

// Node returns the board with some cells marked, or an empty one in its place if it is
// hidden. Move is as in [View.Handle].
func (v *View) Node(marked []core.Cell, move func(core.Direction)) *ui.Node {
	w := v.env.Words
	if v.Hidden() {
		empty, _ := core.NewBoard(v.Size()) // it is a board's size
		n := widget.StillBoard(empty, 0)
		n.Label = w.T("Paused")
		return n
	}
	n := &ui.Node{ID: "board", Role: ui.RoleBoard, Label: session.Dotted(v.Whose, w.T("Board")), Help: w.ReadingKeys(), Board: &v.motions, Radius: widget.Corner}
	if v.Picking() {
		marked = v.pickerMarks()
	} else if move != nil {
		n.Help = w.T("Arrow keys move the tiles.") + " " + n.Help
	}
	return widget.Marked(marked, n)
}

// Overlay returns what lies over the board once that has its place: the button that
// reveals it, the cells to choose from, a replay's power-ups, the arrow of a hint, or nil.
func (v *View) Overlay(frame *widget.Frame, board ui.Rect) *ui.Node {
	w := v.env.Words
	board = ui.FitBoard(v.Size(), board)
	switch {
	case v.Hidden():
		label := w.T("Continue")
		if v.watched {
			label = w.T("See the board")
		}
		button := widget.Primary(widget.ButtonWithIcon("unpause", label, ui.IconPlay, v.Reveal))
		frame.Float(button, 180, board.Center())
		return button
	case v.Picking():
		return v.pickerCells(board)
	case v.watched:
		return v.usesLabel(frame, board)
	case !v.hintSince.IsZero():
		arrow := frame.MoveArrow(board, v.hint, w.T("Hint: go {0}.", w.Direction(v.hint)), true)
		arrow.Appeared = v.hintSince
		return arrow
	}
	return v.legalArrows(frame, board)
}
