//go:build !js

package platform

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// PlugInterval is how often a resting loop has to look for a new gamepad, or 0
// if one wakes it. Each look is a whole turn of the engine's loop, and is nearly
// all that an idle window costs.
const PlugInterval = 2 * time.Second

// Started says that the first frame is drawn.
func Started() {}

func measureMonitor(width, height float64) Display {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	return Display{Width: int(math.Round(width * density)), Height: int(math.Round(height * density)), Density: density}
}

func setFrameMode(resting bool) {
	//nolint:staticcheck // deprecated, but the engine's only way to wait for events
	mode := ebiten.FPSModeVsyncOn
	if resting {
		mode = ebiten.FPSModeVsyncOffMinimum //nolint:staticcheck // as above
	}
	ebiten.SetFPSMode(mode) //nolint:staticcheck // as above
}

func scheduleFrame() { ebiten.ScheduleFrame() } //nolint:staticcheck // it goes with the mode in setFrameMode
