//go:build !js && !android && !ios && !phone

package platform

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"twenty48/internal/ui/theme"
)

// Prepare sets up the window, with icons drawn by icon.
func Prepare(icon func(side int) image.Image) {
	width, height := 440, 720
	if monitor := ebiten.Monitor(); monitor != nil {
		if _, room := monitor.Size(); room > 0 {
			height = max(480, min(height, room-80))
		}
	}
	ebiten.SetWindowTitle("2048")
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowSizeLimits(240, 240, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowIcon([]image.Image{icon(16), icon(32), icon(48), icon(128)})
}

// Measure describes the screen, given its size in CSS pixels.
func (*Host) Measure(width, height float64) Display { return measureMonitor(width, height) }

// SetResting stops the loop until an event or [RequestFrame], or lets it run again.
func SetResting(resting bool) { setFrameMode(resting) }

// RequestFrame makes a resting loop run once. Any goroutine may call it.
func RequestFrame() { scheduleFrame() }

// ShowHand makes the mouse's cursor a hand, or the usual arrow.
func ShowHand(hand bool) {
	shape := ebiten.CursorShapeDefault
	if hand {
		shape = ebiten.CursorShapePointer
	}
	ebiten.SetCursorShape(shape)
}

// Match makes what surrounds the game suit its theme and language.
func (*Host) Match(t *theme.Theme, _ string) {
	mode := ebiten.ColorModeLight
	if t.IsDark() {
		mode = ebiten.ColorModeDark
	}
	ebiten.SetPreferredColorMode(mode)
}

// CanFullScreen reports whether ToggleFullScreen does anything.
func (*Host) CanFullScreen() bool { return true }

// ToggleFullScreen enters or leaves full screen.
func (*Host) ToggleFullScreen() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }
