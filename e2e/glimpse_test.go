package e2e

import (
	"fmt"
	"image"
	"testing"

	"twenty48/e2e/harness"
)

const glimpseShows = `document.getElementById("glimpse")?.width > 300` // a blank canvas has 300

// holdProgram makes every page of a tab wait, before it starts the game, for a call of proceed().
const holdProgram = `{
  const held = new Promise((resolve) => (window.proceed = resolve));
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...args) => instantiate(...args).finally(() => held);
}`

func proceed(tab *harness.Tab) {
	tab.Exec(`proceed()`)
	tab.AwaitReady()
}

// checkNoJump lets a held page start, and compares its picture before and after.
func checkNoJump(t *testing.T, tab *harness.Tab) {
	t.Helper()
	tab.AwaitTrue(glimpseShows)
	tab.Exec(`document.querySelector("progress").hidden = true`) // it shows once the wait is long
	before := tab.Screenshot()
	proceed(tab)
	after := harness.AwaitStill(t, tab)
	harness.SavePicture(t, "before", before)
	harness.SavePicture(t, "after", after)
	if at, differs := firstDifference(before, after); differs {
		t.Errorf("at %v the glimpse has %v, and the game %v", at, before.At(at.X, at.Y), after.At(at.X, at.Y))
	}
}

// firstDifference overlooks what rounding does.
func firstDifference(a, b *image.RGBA) (at image.Point, differs bool) {
	for i := range a.Pix {
		if max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i]) > 3 {
			return image.Pt(i%a.Stride/4, i/a.Stride), true
		}
	}
	return image.Point{}, false
}

func TestReturningPlayerSeesTheirGameAndLosesNoInput(t *testing.T) {
	model, site := harness.NewModel(t, 4, seed), rig.Site(t)
	tab := harness.NewBrowser(t).NewTab(quickPhone())
	tab.BeforeLoad(holdProgram)
	tab.Navigate(site.URL + model.Query() + "&theme=ocean")
	tab.Press(harness.Arrows(model.Wander(8))...)
	proceed(tab)
	tab.Await(model.State())

	// The page is left in the middle of a move. The chosen theme holds whatever the system's.
	tab.Press(harness.Arrows(model.Wander(1))...)
	tab.Prefer(harness.Preferences{Dark: true})
	tab.Navigate(site.URL)
	checkNoJump(t, tab)

	tab.Choose("Menu")
	tab.AwaitScreen("Menu")
	tab.Navigate(site.URL + "index.html")
	tab.AwaitTrue(glimpseShows)
	harness.SavePicture(t, "left from the menu", tab.Screenshot())
	middle := tab.Size().Div(2)
	tab.Swipe(middle, harness.Toward(middle, model.Wander(1)[0], 100))
	tab.Press(harness.Arrows(model.Wander(2))...)
	proceed(tab)
	tab.Await(model.State())

	// The address of another game shows none.
	tab.Navigate(fmt.Sprintf("%s?mode=blitz&seed=%d", site.URL, seed))
	tab.AwaitTrue(`document.getElementById("glimpse") === null && ` + progressShows)
	proceed(tab)

	// A timed game comes back with its board hidden.
	tab.Play(harness.Compass()...)
	tab.Navigate(site.URL)
	checkNoJump(t, tab)
}
