package app

import (
	"encoding/json"

	"twenty48/core"
	"twenty48/internal/ui"
	"twenty48/internal/ui/mirror"
)

// describeScreen returns, as JSON, what a screen reader would be given. A window
// has no accessibility tree, so the end-to-end tests find its controls here.
func (a *App) describeScreen() []byte {
	var page mirror.Page
	cellName := func(tile core.Tile) string {
		if tile == 0 {
			return ""
		}
		return tile.String()
	}
	a.postAndWait(func() { page = mirror.Describe(a.screens.Scene(), ui.Speech{}, cellName) })
	text, _ := json.Marshal(page) // it holds nothing that JSON cannot
	return text
}
