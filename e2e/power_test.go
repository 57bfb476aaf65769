package e2e

import (
	"testing"

	"twenty48/core"
	"twenty48/e2e/harness"
)

func TestATappedSwapAndAnUndoOutliveAReload(t *testing.T) {
	tab := harness.NewBrowser(t).NewTab(quickPhone())
	tab.Open(rig.Site(t).URL + "?mode=power")
	tab.Send("position 2,4,8,16/4,8,16,32/8,16,32,64/16,32,64,128")
	stuck := tab.State().State
	awaitOnPage(tab, "Use a power-up")

	tab.TapButton("Swap: 1 of 2")
	awaitOnPage(tab, "Choose two tiles")
	tab.Back() // which leaves the choice, and not the page
	tab.TapButton("Swap: 1 of 2")
	tab.AwaitTrue(onScreenEntry)
	tab.TapButton("2, row 1, column 1")
	tab.TapButton("4, row 1, column 2")
	swapped := stuck
	swapped.Board = stuck.Board.With(core.Cell{}, 2).With(core.Cell{Col: 1}, 1)
	tab.Await(swapped)
	tab.AwaitTrue(onBoardEntry) // the page's step back in the history would cancel a reload
	tab.Reload()
	tab.Await(swapped)

	tab.TapButton("Undo: 2 of 2")
	tab.Await(stuck)
	tab.Reload()
	tab.ButtonPlace("Undo: 1 of 2")
	tab.Await(stuck)
}
