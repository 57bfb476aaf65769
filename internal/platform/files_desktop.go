//go:build !js && !android && !ios && !phone

package platform

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"sync"

	"twenty48/internal/platform/wholefile"
	"twenty48/internal/ui"
)

var (
	errNoDialog   = errors.New("this system has no file dialog")
	errDialogOpen = errors.New("a file dialog is already open")
)

// desktop is the part of a Host that only the desktop has.
type desktop struct {
	dialog  sync.Mutex // held while one is open
	receive func(ui.File, error)
}

// OpenFile lets the player choose a file in the system's dialog; closing that is
// [ui.ErrCancelled]. Without a dialog it opens the newest file in Folder.
func (h *Host) OpenFile(title string, done func(ui.File, error)) {
	answer(h, done, func() (ui.File, error) {
		path, err := h.showDialog(func() (string, error) { return askOpenPath(title) })
		if errors.Is(err, errNoDialog) {
			path, err = newestFile(h.Folder)
		}
		if err != nil {
			return ui.File{}, err
		}
		return readFile(path, h.limit())
	})
}

// SaveFile lets the player choose where data goes, and suggests name; closing the
// dialog is [ui.ErrCancelled]. Without a dialog it makes a new file in Folder.
// Only its owner can read the file, since a backup holds the token. Done gets the
// file's path. Leave data as it is until then.
func (h *Host) SaveFile(title, name string, data []byte, done func(where string, err error)) {
	answer(h, done, func() (string, error) { return h.save(title, name, data) })
}

func (h *Host) save(title, name string, data []byte) (where string, err error) {
	name = filepath.Base(name)
	path, err := h.showDialog(func() (string, error) { return askSavePath(title, name) })
	switch {
	case errors.Is(err, errNoDialog):
		return writeNewFile(h.Folder, name, data)
	case err != nil:
		return "", err
	}
	err = wholefile.Replace(path, wholefile.Bytes(data))
	if failed, ok := errors.AsType[*fs.PathError](err); ok { // its path may be a temporary file's
		return "", fmt.Errorf("%s: %w", path, failed.Err)
	}
	return path, err
}

// showDialog refuses a second dialog while one is open.
func (h *Host) showDialog(show func() (path string, err error)) (string, error) {
	if !hasDialog() {
		return "", errNoDialog
	}
	if !h.dialog.TryLock() {
		return "", errDialogOpen
	}
	defer h.dialog.Unlock()
	return show()
}
