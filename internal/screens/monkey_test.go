//go:build !js

package screens_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"twenty48/core"
	"twenty48/internal/thinker"
	"twenty48/internal/ui"
	"twenty48/render"
)

// monkey does at random whatever a player, a clock or the AI might do.
type monkey struct {
	*rig
	renderer *render.Renderer
	deeds    []string
}

func TestMonkeyFindsNoFault(t *testing.T) {
	const rounds, deedsInARound = 16, 40
	for seed := range uint64(4) {
		t.Run(fmt.Sprint("seed-", seed), func(t *testing.T) {
			m := &monkey{rig: newRig(t)}
			m.random, m.renderer = rand.New(rand.NewPCG(seed, 48)), render.New(m.face)
			defer func() {
				if cause := recover(); cause != nil {
					m.insist(false, "panic: %v\n%s", cause, debug.Stack())
				}
			}()
			m.resize()
			for range rounds {
				for range deedsInARound {
					m.deeds = append(m.deeds, m.act())
					m.checkScene()
				}
				m.checkWayBack()
				m.checkRest()
			}
		})
	}
}

func oneOf[T any](m *monkey, choices ...T) T { return choices[m.random.IntN(len(choices))] }

// act does one thing, and says what.
func (m *monkey) act() string {
	return oneOf(m, m.tapControl, m.tapControl, m.tapControl, m.tapControl, m.press, m.press, m.press,
		m.point, m.point, m.passTime, m.passTime, m.think, m.think, m.interfere)()
}

func (m *monkey) tapControl() string {
	var ids []string
	for n := range m.root().All() {
		if n.Focusable() {
			ids = append(ids, n.ID)
		}
	}
	id := oneOf(m, ids...)
	m.tap(id)
	return "tap " + id
}

func (m *monkey) press() string {
	intent := ui.Intent{
		Kind: oneOf(m, ui.Go, ui.Go, ui.Go, ui.Go, ui.Press, ui.Press, ui.Back, ui.Menu, ui.FocusNext, ui.FocusPrevious,
			ui.Undo, ui.Redo, ui.Hint, ui.NewGame, ui.Copy, ui.Paste),
		Device: oneOf(m, ui.Keyboard, ui.Gamepad), Direction: core.Direction(m.random.IntN(4)), Repeat: m.random.IntN(8) == 0,
	}
	m.stack.Handle(intent)
	return fmt.Sprintf("%+v", intent)
}

// point sends one part of a gesture, so that anything can happen in the middle of one.
func (m *monkey) point() string {
	view := m.stack.Scene().Viewport
	intent := ui.Intent{
		Kind:   oneOf(m, ui.PointerDown, ui.PointerDown, ui.PointerMove, ui.PointerMove, ui.PointerUp, ui.PointerCancel, ui.Wheel),
		Device: oneOf(m, ui.Mouse, ui.Touch), Scroll: m.random.NormFloat64() * 200,
		At: ui.Point{X: m.random.Float64() * view.Bounds.W * view.Scale, Y: m.random.Float64() * view.Bounds.H * view.Scale},
	}
	m.stack.Handle(intent)
	return fmt.Sprintf("%+v", intent)
}

func (m *monkey) passTime() string {
	d := oneOf(m, 16*time.Millisecond, 60*time.Millisecond, 300*time.Millisecond, time.Second, time.Second, 30*time.Hour, -time.Hour)
	m.wait(d)
	m.renderer.Picture(m.stack.Scene(), m.now)
	return fmt.Sprint("wait ", d)
}

func (m *monkey) think() string {
	boards := oneOf(m, 1, 1, 8)
	m.thinker.answer(boards)
	return fmt.Sprint("answer ", boards)
}

// interfere does what comes from outside the screens.
func (m *monkey) interfere() string {
	defer m.stack.Invalidate() // as the inbox does
	switch m.random.IntN(6) {
	case 0:
		return m.resize()
	case 1:
		board := oneOf(m, aboutToWin, aboutToLose, winsAndEnds, midGame, "2,4/4,2")
		m.setUp(board)
		m.session.Move(core.Left)
		return "left from " + board
	case 2:
		m.stack.Receive(ui.File{Name: ui.LinkName, Data: []byte(m.host.clipboard)}, nil)
		return "follow a link"
	case 3:
		fault := errors.New("no model")
		m.thinker.status = oneOf(m, thinker.Status{}, thinker.Status{}, thinker.Status{Loading: true, Progress: 0.5},
			thinker.Status{Fault: fault}, thinker.Status{Fault: fault, Broken: true})
		return fmt.Sprintf("%+v", m.thinker.status)
	default:
		m.play(60)
		return "play"
	}
}

// resize keeps to few pixels, which are quick to paint.
func (m *monkey) resize() string {
	size := oneOf(m, [2]int{80, 120}, [2]int{120, 80}, [2]int{98, 190}, [2]int{190, 98}, [2]int{60, 60}, [2]int{200, 2}, [2]int{1, 1})
	unsafe := oneOf(m, ui.Insets{}, ui.Insets{Top: 47, Bottom: 34})
	m.stack.Resize(ui.NewViewport(size[0], size[1], 0.25, unsafe))
	return fmt.Sprint("resize ", size, unsafe)
}

func (m *monkey) onBoard() bool { return m.has("score") && !m.has("agree") }

// checkScene wants the tree to be up to date, and the board to be the session's.
func (m *monkey) checkScene() {
	shown := m.text()
	m.stack.Invalidate()
	m.insist(shown == m.text(), "the screen said:\n%s\nbut should have said:\n%s", shown, m.text())
	if m.onBoard() {
		board := m.node("board").Board.Board
		m.insist(board == m.state().Board, "%v is shown for %v", board, m.state().Board)
	}
}

func (m *monkey) checkWayBack() {
	const deepest = 8 // screens, and a notice
	for presses := 0; !m.onBoard(); presses++ {
		m.insist(presses < deepest, "Back does not lead away from:\n%s", m.text())
		m.key(ui.Back)
	}
	m.checkScene()
}

// checkRest wants a board that is left alone to need no frame, no timer and no thought.
func (m *monkey) checkRest() {
	m.key(ui.FocusNext) // it ends autoplay
	m.thinker.answer(1) // and this a hint
	moving := false
	for range 3 {
		m.wait(time.Minute)
		_, moving = m.renderer.Picture(m.stack.Scene(), m.now)
	}
	changed, due := m.stack.Tick()
	m.insist(!moving && !changed && due.IsZero() && len(m.thinker.pending) == 0,
		"no rest: moving %v, changed %v, due %v, %d questions", moving, changed, due, len(m.thinker.pending))
}

func (m *monkey) insist(holds bool, format string, values ...any) {
	m.Helper()
	if !holds {
		m.Fatalf("%s\nafter %d deeds, the last:\n%s", fmt.Sprintf(format, values...), len(m.deeds), strings.Join(m.deeds[max(0, len(m.deeds)-12):], "\n"))
	}
}
