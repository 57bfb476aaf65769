package harness

import (
	"fmt"
	"image"
)

// TapButton waits for a button whose name begins so, and taps the middle of its
// picture with a finger.
func (t *Tab) TapButton(name string) {
	t.tb.Helper()
	place := t.ButtonPlace(name)
	t.Tap(place.Min.Add(place.Size().Div(2)))
}

// ButtonPlace returns where the last button is whose name begins so.
func (t *Tab) ButtonPlace(name string) image.Rectangle {
	t.tb.Helper()
	find := fmt.Sprintf(`[...document.querySelectorAll("button")].findLast(b => b.textContent.startsWith(%q))`, name)
	t.AwaitTrue(find + ` !== undefined`)
	return Eval[image.Rectangle](t, `{
		const { left, top, right, bottom } = `+find+`.getBoundingClientRect();
		({ Min: { X: Math.round(left), Y: Math.round(top) }, Max: { X: Math.round(right), Y: Math.round(bottom) } });
	}`)
}

// DoubleTap touches a point twice. The page's clock stands still meanwhile, so that a busy
// machine cannot make two taps of it.
func (t *Tab) DoubleTap(at image.Point) {
	t.tb.Helper()
	t.Exec(`{ const now = performance.now(); performance.now = () => now; } undefined`)
	t.Tap(at)
	t.Tap(at)
	t.sendToPage("state") // the game has handled both
	t.Exec(`delete performance.now`)
}
