package browser

import (
	"io/fs"
	"syscall/js"

	"twenty48/internal/platform/dom"
	"twenty48/internal/ui"
)

// ReadAssets has the page fetch them, or take them from its cache or from the one file.
func (*Host) ReadAssets(paths ...string) ([]ui.File, error) {
	arguments := make([]any, len(paths))
	for i, path := range paths {
		arguments[i] = path
	}
	list, err := begin("readAssets", arguments...)()
	if err != nil {
		return nil, err
	}
	if list.Length() < len(paths) {
		return nil, fs.ErrNotExist
	}
	return filesIn(list), nil
}

// filesIn converts the page's list of names and data.
func filesIn(list js.Value) []ui.File {
	files := make([]ui.File, list.Length())
	for i := range files {
		files[i] = ui.File{Name: list.Index(i).Get("name").String(), Data: dom.Bytes(list.Index(i).Get("data"))}
	}
	return files
}
