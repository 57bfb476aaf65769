//go:build !js

package mirror

import "twenty48/internal/ui"

// Available is false, since the engine gives a window no way to a screen reader.
const Available = false

// Mirror does nothing outside a browser.
type Mirror struct{}

// Start returns a mirror that shows nothing.
func Start(func(ui.Intent)) *Mirror { return new(Mirror) }

// Show does nothing.
func (*Mirror) Show(Page) {}
