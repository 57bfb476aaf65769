package harness

import (
	"fmt"
	"image"
)

// TapButton waits for a button whose name begins so, and taps the middle of its
// picture with a finger.
func (t *Tab) TapButton(name string) {
	t.tb.Helper()
	find := fmt.Sprintf(`[...document.querySelectorAll("button")].findLast(b => b.textContent.startsWith(%q))`, name)
	t.AwaitTrue(find + ` !== undefined`)
	t.Tap(Eval[image.Point](t, `{
		const { x, y, width, height } = `+find+`.getBoundingClientRect();
		({ X: Math.round(x + width / 2), Y: Math.round(y + height / 2) });
	}`))
}
