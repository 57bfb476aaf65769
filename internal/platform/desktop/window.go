//go:build !js

package desktop

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"twenty48/internal/platform"
	"twenty48/internal/platform/native"
	"twenty48/internal/ui/theme"
)

func (h *Host) setUpWindow() {
	icon := h.game.Icon
	var screen image.Point
	if monitor := ebiten.Monitor(); monitor != nil {
		screen = image.Pt(monitor.Size())
	}
	size := openingSize(h.size.file.read(), screen)
	h.size.latest = size
	ebiten.SetWindowTitle(h.game.Title)
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(minSide, minSide, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowIcon([]image.Image{icon(16), icon(32), icon(48), icon(128)})
}

// Measure asks the window's monitor, and remembers the size for the next start.
func (h *Host) Measure(width, height float64) platform.Display {
	h.size.note(image.Pt(int(math.Round(width)), int(math.Round(height))))
	return native.Measure(width, height)
}

// SetResting sets the engine's frame mode.
func (*Host) SetResting(resting bool) { native.SetResting(resting) }

// RequestFrame wakes the engine.
func (*Host) RequestFrame() { native.RequestFrame() }

// Match sets the mouse's cursor, and makes the title bar light or dark.
func (h *Host) Match(status platform.Status) {
	if status.OverControl != h.status.OverControl {
		ebiten.SetCursorShape(cursorShape(status.OverControl))
	}
	if status.Theme != h.status.Theme {
		ebiten.SetPreferredColorMode(colorMode(status.Theme))
	}
	h.status = status
}

func cursorShape(overControl bool) ebiten.CursorShapeType {
	if overControl {
		return ebiten.CursorShapePointer
	}
	return ebiten.CursorShapeDefault
}

func colorMode(t *theme.Theme) ebiten.ColorMode {
	if t.IsDark() {
		return ebiten.ColorModeDark
	}
	return ebiten.ColorModeLight
}

// CanFullScreen is true.
func (*Host) CanFullScreen() bool { return true }

// ToggleFullScreen enters or leaves full screen.
func (*Host) ToggleFullScreen() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }
