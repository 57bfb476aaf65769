package browser

import (
	"syscall/js"

	"twenty48/internal/platform/dom"
	"twenty48/internal/ui"
)

// ReadEdition returns the files of the page's edition, and none for the plain game. It blocks.
func ReadEdition() ([]ui.File, error) {
	list, err := begin("readEdition")()
	if err != nil {
		return nil, err
	}
	return filesIn(list), nil
}

// SaveGame implements [platform.GameSaver].
func (h *Host) SaveGame(name string, edition []ui.File, done func(where string, err error)) {
	files := js.Global().Get("Object").New()
	for _, file := range edition {
		files.Set(file.Name, dom.Array(file.Data))
	}
	h.report(begin("saveGame", name, files), func(err error) { done("", err) })
}
