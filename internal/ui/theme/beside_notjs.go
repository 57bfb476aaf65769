//go:build !js

package theme

import (
	"io"
	"os"
	"path/filepath"

	"twenty48/internal/problem"
)

// Beside returns a [Pictures.Read] for the theme file at path, or nil for "". A
// theme may come from anyone and ends up in backups, so it reaches nothing
// outside its own folder.
func Beside(path string) func(name string) ([]byte, error) {
	if path == "" {
		return nil
	}
	return func(name string) ([]byte, error) {
		folder, err := os.OpenRoot(filepath.Dir(path))
		if err != nil {
			return nil, err
		}
		defer folder.Close()
		name = filepath.FromSlash(name)
		if info, err := folder.Stat(name); err != nil || !info.Mode().IsRegular() {
			return nil, problem.New("there is no file {0} in or below the theme's folder", problem.Quote(name, 80))
		}
		picture, err := folder.Open(name)
		if err != nil {
			return nil, err
		}
		defer picture.Close()
		return io.ReadAll(io.LimitReader(picture, maxPictures+1))
	}
}
