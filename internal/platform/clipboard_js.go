package platform

import (
	"errors"

	"twenty48/internal/ui"
)

var (
	errCopyRefused  = errors.New("the browser does not let the game copy")
	errPasteRefused = errors.New("the browser does not let the game read the clipboard: press Ctrl+V (Cmd+V on a Mac)")
)

// Copy asks the browser.
func (h *Host) Copy(text string, done func(error)) {
	copied := begin("copyText", text)
	go func() {
		_, err := copied()
		if err != nil {
			err = errCopyRefused
		}
		h.Post(func() { done(err) })
	}()
}

// Paste asks the browser, which may ask the player.
func (h *Host) Paste(done func(ui.File, error)) {
	pasted := begin("pasteText")
	answer(h, done, func() (ui.File, error) {
		arrival, err := pasted()
		if err != nil {
			return ui.File{}, errPasteRefused
		}
		file, err := h.read(arrival)
		if err == nil && len(file.Data) == 0 {
			err = errNoText
		}
		return file, err
	})
}
