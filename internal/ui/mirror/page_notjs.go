//go:build !js

package mirror

import "twenty48/internal/ui"

// Available is false, since the engine gives a window no way to a screen reader.
const Available = false

// Mirror does nothing outside a browser.
type Mirror struct{}

// Start returns a mirror that shows nothing.
func Start(func(ui.Intent), func()) *Mirror { return new(Mirror) }

// AfterFrame does nothing.
func (*Mirror) AfterFrame() {}

// Show does nothing.
func (*Mirror) Show(Page) {}
