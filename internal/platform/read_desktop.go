//go:build !js && !android && !ios && !phone

package platform

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"twenty48/internal/ui"
)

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
