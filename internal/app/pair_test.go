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

// table is the game in a full HD window, with one board or two, under a test's clock.
type table struct {
	*App
	time          time.Time
	boards, moves int
	calls, pixels int // that were drawn
}

func newTable(tb testing.TB, boards int) *table {
	tb.Helper()
	t := &table{time: time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC), boards: boards}
	now := func() time.Time { return t.time }
	current, err := library.Start(library.World{Storage: library.NoStorage(), Now: now, Random: rand.New(rand.NewPCG(1, 1)).Uint64}, library.Opening{})
	if err == nil {
		current.Library().ChangeSettings(library.Settings{Motion: library.MotionNormal, Sound: library.Off})
		t.App, err = New(Options{Host: desktop.New(tb.TempDir()), Current: current, Now: now})
	}
	if err != nil {
		tb.Fatal(err)
	}
	t.prepareForFrames()
	t.screens.Resize(ui.NewViewport(1920, 1080, 1, ui.Insets{}))
	if boards == 2 {
		for _, id := range []string{"menu", "race", "race-pair", "pair-together"} {
			t.handle(ui.Intent{Kind: ui.Activate, Target: id})
		}
		if t.screens.Scene().Root.Find("board-2") == nil {
			tb.Fatal("there is no second board")
		}
	}
	t.play(40) // for some tiles, and their sprites
	return t
}

func (*table) Bounds() image.Rectangle { return image.Rect(0, 0, 1920, 1080) }

func (t *table) DrawTriangles32(vertices []ebiten.Vertex, _ []uint32, _ *ebiten.Image, _ *ebiten.DrawTrianglesOptions) {
	t.calls++
	for i := 0; i < len(vertices); i += 4 {
		t.pixels += int((vertices[i+3].DstX - vertices[i].DstX) * (vertices[i+3].DstY - vertices[i].DstY))
	}
}

const framesAMove = 8

func (t *table) frame() {
	t.time = t.time.Add(time.Second / 60)
	_ = t.Update() // it never fails
	t.draw(t)
}

// press makes the next move on every board.
func (t *table) press() {
	t.moves++
	for seat := range t.boards {
		t.handle(ui.Intent{Kind: ui.Go, Seat: ui.Seat(seat), Direction: [...]core.Direction{core.Left, core.Down, core.Right, core.Up}[t.moves%4]})
	}
}

func (t *table) play(moves int) {
	for range moves {
		t.press()
		for range framesAMove {
			t.frame()
		}
	}
}

func TestAFrameOfTwoMovingBoardsAllocatesNothing(t *testing.T) {
	game := newTable(t, 2)
	measure := func() float64 {
		game.press()
		game.calls = 0
		count := 1 // the run that is not counted takes in the move
		allocations := testing.AllocsPerRun(1, func() {
			for range count {
				game.frame()
			}
			count = framesAMove - 1
		})
		if game.calls < framesAMove {
			t.Errorf("%d frames took only %d draw calls", framesAMove, game.calls)
		}
		return allocations
	}
	// A new numeral allocates once, and so may another goroutine.
	if allocations := min(measure(), measure(), measure()); allocations != 0 {
		t.Errorf("the frames made %v allocations", allocations)
	}
}

// BenchmarkFrameOfBoards plays 7.5 moves a second on each board. Its time is that of Update
// and Draw with the moves' share, and without a graphics card the rest goes by the pixels painted.
func BenchmarkFrameOfBoards(b *testing.B) {
	const moves = 40
	for i, name := range []string{"one", "two"} {
		b.Run(name, func(b *testing.B) {
			var game *table
			for b.Loop() {
				b.StopTimer()
				game = newTable(b, i+1)
				game.calls, game.pixels = 0, 0
				b.StartTimer()
				game.play(moves)
			}
			const frames = moves * framesAMove
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*frames), "µs/frame")
			b.ReportMetric(float64(game.calls)/frames, "calls/frame")
			b.ReportMetric(float64(game.pixels)/frames/1e6, "megapixels/frame")
		})
	}
}
