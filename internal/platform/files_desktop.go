//go:build !js && !android && !ios && !phone

package platform

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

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
// Done gets the file's path. Leave data as it is until then.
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
	if err := os.WriteFile(path, data, 0o666); err != nil {
		return "", err
	}
	return path, nil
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

// readFile names the file also when it fails.
func readFile(path string, limit sizeLimit) (ui.File, error) {
	file := ui.File{Name: filepath.Base(path), Path: path}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return file, err
	case info.IsDir():
		return file, folderError(file.Name)
	case !info.Mode().IsRegular(): // opening a pipe would wait for ever
		return file, fmt.Errorf("%s is not an ordinary file", file.Name)
	}
	if err := limit.check(file.Name, info.Size()); err != nil {
		return file, err
	}
	source, err := os.Open(path)
	if err != nil {
		return file, err
	}
	defer source.Close()
	file.Data, err = limit.readAll(file.Name, source)
	return file, err
}

// readAll stops reading as soon as the limit is passed.
func (l sizeLimit) readAll(name string, source io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(source, int64(l)+1))
	if err == nil {
		err = l.check(name, int64(len(data)))
	}
	if err != nil {
		return nil, err
	}
	return data, nil
}
