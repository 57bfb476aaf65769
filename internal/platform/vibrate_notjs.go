//go:build !js

package platform

import (
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// CanVibrate reports whether Vibrate does anything.
func (*Host) CanVibrate() bool { return runtime.GOOS == "android" || runtime.GOOS == "ios" }

// Vibrate shakes the device gently.
func (h *Host) Vibrate(length time.Duration) {
	if h.CanVibrate() {
		ebiten.Vibrate(&ebiten.VibrateOptions{Duration: length, Magnitude: 0.5})
	}
}
