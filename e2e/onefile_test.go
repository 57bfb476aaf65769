package e2e

import (
	"testing"

	"twenty48/e2e/harness"
)

func TestOneFilePlaysHintsAndResumesAfterARestart(t *testing.T) {
	model, address := harness.NewModel(t, 4, seed), "file://"+rig.OneFile(t)
	browser := harness.NewLastingBrowser(t)
	tab := browser.NewTab(harness.Laptop())
	tab.BeforeLoad(watchAI)
	tab.Open(address + model.Query())
	tab.Press(harness.Arrows(model.Wander(6))...)
	tab.Await(model.State())
	harness.AwaitColour(t, tab, lightCell, 0.1)
	checkFullStrength(t, tab)
	checkSmallHint(t, tab)
	checkFullStrength(t, tab) // its model has to be read from the page again
	if fetched := harness.Eval[[]string](tab, `performance.getEntriesByType("resource").map((entry) => entry.name)`); len(fetched) > 0 {
		t.Errorf("the page fetched %v", fetched)
	}

	browser.Restart()
	tab = browser.NewTab(harness.Laptop())
	tab.Open(address)
	tab.Await(model.State())
	tab.Press(harness.Arrows(model.Wander(1))...)
	tab.Await(model.State())
}
