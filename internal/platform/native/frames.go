//go:build !js

package native

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"twenty48/internal/platform"
)

// Measure describes the screen, given its size in CSS pixels.
func Measure(width, height float64) platform.Display {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	return platform.Display{Width: int(math.Round(width * density)), Height: int(math.Round(height * density)), Density: density}
}

// SetResting makes the engine wait for events, or draw every frame again.
func SetResting(resting bool) {
	//nolint:staticcheck // deprecated, but the engine's only way to wait for events
	mode := ebiten.FPSModeVsyncOn
	if resting {
		mode = ebiten.FPSModeVsyncOffMinimum //nolint:staticcheck // as above
	}
	ebiten.SetFPSMode(mode) //nolint:staticcheck // as above
}

// RequestFrame makes a resting engine run once. Any goroutine may call it.
func RequestFrame() { ebiten.ScheduleFrame() } //nolint:staticcheck // it goes with the mode in SetResting
