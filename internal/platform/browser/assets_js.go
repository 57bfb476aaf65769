package browser

import (
	"io/fs"

	"twenty48/internal/platform/dom"
	"twenty48/internal/ui"
)

// ReadAssets has the page fetch them, or take them from its cache or from the one file.
func (*Host) ReadAssets(path string) ([]ui.File, error) {
	list, err := begin("readAssets", path)()
	if err != nil {
		return nil, err
	}
	if list.Length() == 0 {
		return nil, fs.ErrNotExist
	}
	files := make([]ui.File, list.Length())
	for i := range files {
		files[i] = ui.File{Name: list.Index(i).Get("name").String(), Data: dom.Bytes(list.Index(i).Get("data"))}
	}
	return files, nil
}
