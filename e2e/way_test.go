package e2e

import (
	"testing"

	"twenty48/e2e/harness"
)

func TestADoubleTapOnASizePressesNothingOnTheBoardsScreen(t *testing.T) {
	model := harness.NewModel(t, 5, seed)
	tab := openTab(t, quickPhone(), model)
	tab.Play(model.Wander(5)...)
	choose(t, tab, "Choose a game", "4×4")
	tab.AwaitScreen("2048")
	newGame := tab.ButtonPlace("New game")
	choose(t, tab, "Choose a game")
	tab.AwaitScreen("Choose a game")
	if !newGame.Overlaps(tab.ButtonPlace("5×5")) {
		t.Fatal("5×5 no longer lies over New game, so this test has to tap elsewhere")
	}
	both := newGame.Intersect(tab.ButtonPlace("5×5"))
	tab.DoubleTap(both.Min.Add(both.Size().Div(2)))
	tab.Await(model.State())
	tab.Press(harness.Arrows(model.Wander(1))...)
	tab.Await(model.State())
}

func TestATabThatRegainsTheFocusShowsTheFurthestState(t *testing.T) {
	model, site, browser := harness.NewModel(t, 4, seed), rig.Site(t), harness.NewBrowser(t)
	first := browser.NewTab(harness.Laptop())
	first.Open(site.URL + model.Query())
	first.Play(model.Wander(4)...)
	awaitSaved(t, first.Saved, model.State())
	second := browser.NewTab(harness.Laptop())
	second.Open(site.URL)
	second.Play(model.Wander(10)...)
	awaitSaved(t, second.Saved, model.State())

	// The tests' tabs all believe that they have the focus, so the event is sent by hand.
	first.Exec(`dispatchEvent(new Event("focus"))`)
	first.Press(harness.Arrows(model.Wander(1))...)
	first.Await(model.State())
	awaitSaved(t, first.Saved, model.State())
	if saved := first.Saved(); len(saved) != 1 {
		t.Errorf("the game is stored %d times", len(saved))
	}
}
