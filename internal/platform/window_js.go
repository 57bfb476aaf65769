package platform

import (
	"fmt"
	"image"
	"syscall/js"
	"time"

	"twenty48/internal/platform/dom"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// PlugInterval is 0, because the page asks for a frame when a gamepad arrives.
const PlugInterval time.Duration = 0

// Prepare takes the canvas that the engine has made into the page's care.
func Prepare(func(int) image.Image) { dom.Page().Call("adoptCanvas") }

// Measure asks the page, since the engine never notices a change of zoom.
func (*Host) Measure(_, _ float64) Display {
	d := dom.Page().Get("display")
	return Display{
		Width: d.Get("width").Int(), Height: d.Get("height").Int(), Density: d.Get("density").Float(),
		Unsafe: ui.Insets{Top: d.Get("top").Float(), Right: d.Get("right").Float(), Bottom: d.Get("bottom").Float(), Left: d.Get("left").Float()},
	}
}

// Started takes the loading screen away and resolves twenty48.ready.
func Started() { dom.Page().Call("started") }

// Fail shows in the page why the game cannot go on.
func Fail(err error) { dom.Page().Call("fail", err.Error()) }

// SetResting makes the page hold back the engine's animation frames.
func SetResting(resting bool) { dom.Page().Call("setResting", resting) }

// RequestFrame lets one frame through.
func RequestFrame() { dom.Page().Call("requestFrame") }

// ShowHand sets the page's cursor.
func ShowHand(hand bool) { document().Get("body").Get("classList").Call("toggle", "hand", hand) }

// Match gives the page the game's colours and language.
func (*Host) Match(t *theme.Theme, language string) {
	css := func(ink theme.Ink) string {
		c := t.Color(ink)
		return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	dom.Page().Call("match", css(theme.Page), css(theme.Board), css(theme.Cell), css(theme.Text), language)
}

// CanFullScreen is false on iPhones, and in frames that may not.
func (*Host) CanFullScreen() bool { return document().Get("fullscreenEnabled").Truthy() }

// ToggleFullScreen asks for the whole document; the engine would take the canvas alone.
func (h *Host) ToggleFullScreen() {
	if h.CanFullScreen() {
		dom.Page().Call("toggleFullScreen")
	}
}

func document() js.Value { return js.Global().Get("document") }
