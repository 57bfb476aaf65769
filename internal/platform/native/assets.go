//go:build !js

package native

import (
	"io/fs"

	"twenty48/assets"
	"twenty48/internal/ui"
)

// ReadAssets reads them from the program itself.
func (*Common) ReadAssets(paths ...string) (files []ui.File, err error) {
	add := func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(assets.OnDemand(), name)
		files = append(files, ui.File{Name: name, Data: data})
		return err
	}
	for _, path := range paths {
		if err := fs.WalkDir(assets.OnDemand(), path, add); err != nil {
			return nil, err
		}
	}
	return files, nil
}
