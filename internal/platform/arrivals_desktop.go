//go:build !js && !android && !ios && !phone

package platform

import (
	"io/fs"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"twenty48/internal/ui"
)

// Listen names the function that gets, through Post and in order, whatever
// arrives unasked: on the desktop, the files dropped on the window. Call it once,
// before the loop starts.
func (h *Host) Listen(receive func(ui.File, error)) { h.receive = receive }

// Poll looks for dropped files. Call it in every Update.
func (h *Host) Poll() {
	if dropped := ebiten.DroppedFiles(); dropped != nil && h.receive != nil {
		go h.receiveAll(dropped)
	}
}

func (h *Host) receiveAll(dropped fs.FS) {
	for _, path := range droppedPaths(dropped) {
		file, err := readFile(path, h.limit())
		h.Post(func() { h.receive(file, err) })
	}
}

// droppedPaths returns the real paths of what was dropped. For files from
// several folders the engine makes up the folders that lead to them.
func droppedPaths(dropped fs.FS) (paths []string) {
	_ = fs.WalkDir(dropped, ".", func(_ string, entry fs.DirEntry, _ error) error { // reading reports what is wrong
		located, ok := entry.(ebiten.AbsPather)
		if !ok || isMadeUp(entry, located.AbsPath()) {
			return nil
		}
		paths = append(paths, located.AbsPath())
		if entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
	return paths
}

func isMadeUp(entry fs.DirEntry, path string) bool {
	listed, _ := entry.Info() // SameFile takes nil for a different file
	onDisk, _ := os.Stat(path)
	return entry.IsDir() && !os.SameFile(listed, onDisk)
}
