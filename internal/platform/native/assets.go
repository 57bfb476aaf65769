//go:build !js

package native

import (
	"io/fs"

	"twenty48/assets"
	"twenty48/internal/ui"
)

// ReadAssets reads them from the program itself.
func (*Common) ReadAssets(path string) (files []ui.File, err error) {
	err = fs.WalkDir(assets.OnDemand(), path, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(assets.OnDemand(), name)
		files = append(files, ui.File{Name: name, Data: data})
		return err
	})
	return files, err
}
