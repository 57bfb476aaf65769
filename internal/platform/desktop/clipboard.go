//go:build !js

package desktop

import (
	"twenty48/internal/platform"
	"twenty48/internal/ui"
)

// Copy puts text on the system's clipboard.
func (h *Host) Copy(text string, done func(error)) {
	go func() {
		err := writeClipboard(text)
		h.game.Post(func() { done(err) })
	}()
}

// Paste fetches the text on the system's clipboard, as a file without a name.
func (h *Host) Paste(done func(ui.File, error)) {
	platform.InBackground(h.game, done, func() (ui.File, error) {
		text, err := readClipboard(h.game.MaxFile)
		if err == nil && len(text) == 0 {
			err = platform.ErrNoText
		}
		return ui.File{Data: text}, err
	})
}
