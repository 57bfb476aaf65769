//go:build !js && !ios

package phone

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Vibrate shakes the phone gently.
func (*Host) Vibrate(length time.Duration) {
	ebiten.Vibrate(&ebiten.VibrateOptions{Duration: length, Magnitude: 0.5})
}
