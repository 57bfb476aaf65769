//go:build android || ios || phone

package platform

import (
	"image"
	"time"

	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// Prepare has nothing to do: the window and the icon are the native app's.
func Prepare(func(int) image.Image) {}

// Measure adds the edges that the native app has reported.
func (h *Host) Measure(width, height float64) Display {
	display := measureMonitor(width, height)
	display.Unsafe = *h.Phone.unsafe.Load()
	return display
}

// SetResting first wakes the engine's iOS view, which stays paused if it is told
// between two frames to stop resting.
func SetResting(resting bool) {
	scheduleFrame()
	setFrameMode(resting)
}

// RequestFrame asks twice, because the engine's iOS view forgets a request that
// comes while it draws.
func RequestFrame() {
	const afterAnyFrame = 100 * time.Millisecond
	scheduleFrame()
	time.AfterFunc(afterAnyFrame, scheduleFrame)
}

// ShowHand does nothing.
func ShowHand(bool) {}

// Match colours the system's bars.
func (h *Host) Match(t *theme.Theme, _ string) {
	page := t.Color(theme.Page)
	h.Phone.native.MatchTheme(int32(page.R)<<16|int32(page.G)<<8|int32(page.B), t.IsDark())
}

// ReadSystem returns what the native app has reported.
func (h *Host) ReadSystem() ui.System { return *h.Phone.system.Load() }

// WatchSystem does nothing, because the native app reports each change.
func WatchSystem(func()) {}
