package browser

import (
	"twenty48/internal/platform"
	"twenty48/internal/problem"
	"twenty48/internal/ui"
)

var errCopyRefused = problem.New("the browser does not let the game copy")

// Copy asks the browser.
func (h *Host) Copy(text string, done func(error)) {
	copied := begin("copyText", text)
	go func() {
		_, err := copied()
		if err != nil {
			err = errCopyRefused
		}
		h.game.Post(func() { done(err) })
	}()
}

// Paste asks the browser, which may ask the player.
func (h *Host) Paste(done func(ui.File, error)) {
	pasted := begin("pasteText")
	platform.InBackground(h.game, done, func() (ui.File, error) {
		arrival, err := pasted()
		if err != nil {
			return ui.File{}, pasteRefused()
		}
		file, err := h.read(arrival)
		if err == nil && len(file.Data) == 0 {
			err = platform.ErrNoText
		}
		return file, err
	})
}

// pasteRefused names another way in. The keys need no permission, but a phone has none.
func pasteRefused() error {
	if isTouchFirst() {
		return problem.New("the browser does not let the game read the clipboard: allow it when the browser asks, or open a file")
	}
	return problem.New("the browser does not let the game read the clipboard: press Ctrl+V (Cmd+V on a Mac)")
}
