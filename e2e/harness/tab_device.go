package harness

import (
	"image"

	"github.com/chromedp/cdproto/emulation"
)

// Device is the screen that a [Tab] pretends to have.
type Device struct {
	Size       image.Point // in CSS pixels
	PixelRatio float64
	Touch      bool // a phone or a tablet, with their viewport and gestures
}

// Laptop returns a small browser window, which is quick to draw in software.
func Laptop() Device {
	return Device{Size: image.Pt(800, 600), PixelRatio: 1}
}

// Phone returns a phone held upright.
func Phone() Device {
	return Device{Size: image.Pt(360, 740), PixelRatio: 2, Touch: true}
}

// Emulate changes the tab's screen, also while the game runs.
func (t *Tab) Emulate(d Device) {
	t.tb.Helper()
	call(t, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(d.Size.X), Height: int64(d.Size.Y), DeviceScaleFactor: d.PixelRatio, Mobile: d.Touch,
	})
	call(t, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{
		Enabled: d.Touch, MaxTouchPoints: 5,
	})
}

// Preferences are the system's settings that a page can read.
type Preferences struct {
	Dark, ReducedMotion bool
}

// Prefer changes the system's settings, also while the game runs.
func (t *Tab) Prefer(p Preferences) {
	t.tb.Helper()
	scheme := &emulation.MediaFeature{Name: "prefers-color-scheme", Value: "light"}
	if p.Dark {
		scheme.Value = "dark"
	}
	motion := &emulation.MediaFeature{Name: "prefers-reduced-motion", Value: "no-preference"}
	if p.ReducedMotion {
		motion.Value = "reduce"
	}
	call(t, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{scheme, motion},
	})
}
