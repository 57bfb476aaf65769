//go:build !js

package app

import (
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"twenty48/core"
	"twenty48/internal/library"
	"twenty48/internal/platform/desktop"
	"twenty48/internal/ui"
)

// countingScreen stands in for the engine's screen, which needs a window.
type countingScreen struct{ calls int }

func (*countingScreen) Bounds() image.Rectangle { return image.Rect(0, 0, 420, 600) }

func (s *countingScreen) DrawTriangles32([]ebiten.Vertex, []uint32, *ebiten.Image, *ebiten.DrawTrianglesOptions) {
	s.calls++
}

func TestFrameInMidAnimationAllocatesNothingAndTakesFewDrawCalls(t *testing.T) {
	const step, frames, maxCalls = 10 * time.Millisecond, 20, 5
	now := time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	a, screen := crowdedGame(t, func() time.Time { return now }), new(countingScreen)
	frame := func() {
		now, screen.calls = now.Add(step), 0
		a.LayoutF(420, 600)
		if err := a.Update(); err != nil {
			t.Fatal(err)
		}
		a.draw(screen)
	}
	playOut := func(intent ui.Intent) {
		a.handle(intent)
		for a.pacer.wantsDraw {
			frame()
		}
	}
	// A sprite is made when it is first shown, so the move is played once before.
	left := ui.Intent{Kind: ui.Go, Direction: core.Left}
	playOut(left)
	measure := func() float64 {
		playOut(ui.Intent{Kind: ui.Undo})
		a.handle(left)
		// AllocsPerRun rounds its mean down, so all the frames make one run. The run
		// that it starts with and does not count is the frame that takes in the move.
		count := 1
		return testing.AllocsPerRun(1, func() {
			for range count {
				frame()
				if screen.calls == 0 || screen.calls > maxCalls {
					t.Errorf("a frame took %d draw calls, want 1 to %d", screen.calls, maxCalls)
				}
			}
			count = frames
		})
	}
	// The count is the whole process's, so another goroutine may add to it now and then.
	// What the frames allocate is there every time.
	if allocations := min(measure(), measure(), measure()); allocations != 0 {
		t.Errorf("%d frames made %v allocations", frames, allocations)
	}
}

// crowdedGame has 48 tiles on 8x8, so that any move slides and merges many.
func crowdedGame(t *testing.T, now func() time.Time) *App {
	t.Helper()
	rules := core.Classic(core.Size{Rows: 8, Cols: 8})
	rules.StartTiles = 48
	world := library.World{Storage: library.NoStorage(), Now: now, Random: rand.New(rand.NewPCG(1, 1)).Uint64}
	current, err := library.Start(world, library.Opening{Rules: &rules})
	if err != nil {
		t.Fatal(err)
	}
	current.Library().ChangeSettings(library.Settings{Motion: library.MotionNormal})
	a, err := New(Options{Host: desktop.New(t.TempDir()), Current: current, Now: now})
	if err != nil {
		t.Fatal(err)
	}
	a.prepareForFrames()
	return a
}

// prepareForFrames leaves no work for other goroutines, so that the test alone owns the game.
func (a *App) prepareForFrames() {
	a.current.Library().UseBackground(func(work func() func()) { work()() })
	a.Prepare()
	a.focused = ebiten.IsFocused() // a change would start work in the background
}
