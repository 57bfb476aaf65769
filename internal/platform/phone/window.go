//go:build !js

package phone

import (
	"time"

	"twenty48/internal/platform"
	"twenty48/internal/platform/native"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// Measure adds the edges that the native app has reported.
func (h *Host) Measure(width, height float64) platform.Display {
	display := native.Measure(width, height)
	display.Unsafe = *h.unsafe.Load()
	return display
}

// SetResting first wakes the engine's iOS view, which stays paused if it is told
// between two frames to stop resting.
func (*Host) SetResting(resting bool) {
	native.RequestFrame()
	native.SetResting(resting)
}

// RequestFrame asks twice, because the engine's iOS view forgets a request that
// comes while it draws.
func (*Host) RequestFrame() {
	const afterAnyFrame = 100 * time.Millisecond
	native.RequestFrame()
	time.AfterFunc(afterAnyFrame, native.RequestFrame)
}

// Match colours the system's bars.
func (h *Host) Match(status platform.Status) {
	if status.Theme == h.theme {
		return
	}
	h.theme = status.Theme
	page := h.theme.Color(theme.Page)
	h.app.MatchTheme(int32(page.R)<<16|int32(page.G)<<8|int32(page.B), h.theme.IsDark())
}

// ReadSystem returns what the native app has reported.
func (h *Host) ReadSystem() ui.System { return *h.system.Load() }

// SetSystem sets what ReadSystem returns. Any goroutine may call it.
func (h *Host) SetSystem(system ui.System) {
	system.TouchFirst = true
	h.system.Store(&system)
}

// SetUnsafe sets the edges that bars, notches and round corners cover. Any
// goroutine may call it.
func (h *Host) SetUnsafe(edges ui.Insets) {
	h.unsafe.Store(&edges)
	h.RequestFrame()
}
