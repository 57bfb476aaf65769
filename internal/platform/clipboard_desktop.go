//go:build !js && !android && !ios && !phone

package platform

import "twenty48/internal/ui"

// Copy puts text on the system's clipboard.
func (h *Host) Copy(text string, done func(error)) {
	go func() {
		err := writeClipboard(text)
		h.Post(func() { done(err) })
	}()
}

// Paste fetches the text on the system's clipboard, as a file without a name.
func (h *Host) Paste(done func(ui.File, error)) {
	answer(h, done, func() (ui.File, error) {
		text, err := readClipboard(h.limit())
		if err == nil && len(text) == 0 {
			err = errNoText
		}
		return ui.File{Data: text}, err
	})
}
