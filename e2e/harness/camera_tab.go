package harness

import (
	_ "embed" // for the camera's script
	"fmt"
	"time"

	"twenty48/core"
)

//go:embed camera_tab.js
var cameraScript string

// TabCamera is a [Camera] that sits between a page and WebGL.
type TabCamera struct{ tab *Tab }

// Camera watches every later document in the tab.
func (t *Tab) Camera() TabCamera {
	t.tb.Helper()
	t.BeforeLoad(cameraScript)
	return TabCamera{t}
}

// AwaitFirstFrame returns the time from the start of the navigation until the
// page has drawn a frame and, if it has twenty48.ready, that has resolved. Call
// it while the page is still loading.
func (c TabCamera) AwaitFirstFrame() time.Duration {
	c.tab.tb.Helper()
	return Eval[time.Duration](c.tab,
		`camera.firstFrame.then(() => window.twenty48?.ready).then(() => Math.round(performance.now() * 1e6))`)
}

// React implements [Camera].
func (c TabCamera) React(d core.Direction, limit time.Duration) (Reaction, bool) {
	c.tab.tb.Helper()
	c.tab.Exec(`camera.reading = true; null`)
	c.tab.PressEvery(0, Arrow(d))
	reaction := Eval[Reaction](c.tab, fmt.Sprintf(`camera.reaction(%d)`, limit.Milliseconds()))
	return reaction, reaction.Frames > 0
}

// AwaitStill implements [Camera].
func (c TabCamera) AwaitStill(length time.Duration) {
	c.tab.tb.Helper()
	c.tab.Exec(fmt.Sprintf(`camera.still(%d)`, length.Milliseconds()))
}

// CountFrames implements [Camera].
func (c TabCamera) CountFrames(do func()) int {
	c.tab.tb.Helper()
	return len(c.FrameCosts(do))
}

// FrameCost is what a frame took of the page's main thread, the engine's part included.
type FrameCost struct {
	DrawCalls    int     `json:"calls"`
	Milliseconds float64 `json:"milliseconds"`
}

// FrameCosts returns the cost of each frame that was drawn while do ran.
func (c TabCamera) FrameCosts(do func()) []FrameCost {
	c.tab.tb.Helper()
	c.tab.Exec(`camera.reading = false; camera.costs = []; null`)
	do()
	return Eval[[]FrameCost](c.tab, `camera.costs`)
}
