//go:build !js

package desktop

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"twenty48/internal/platform/wholefile"
	"twenty48/internal/problem"
)

// newestFile returns the path of the file in folder that was changed last,
// hidden files aside. It makes the folder, so that the player finds it.
func newestFile(folder string) (string, error) {
	_ = os.MkdirAll(folder, 0o700) // the advice below holds without it
	entries, _ := os.ReadDir(folder)
	var newest fs.FileInfo
	for _, entry := range entries {
		info, err := os.Stat(filepath.Join(folder, entry.Name()))
		if err != nil || !info.Mode().IsRegular() || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		if newest == nil || info.ModTime().After(newest.ModTime()) {
			newest = info
		}
	}
	if newest == nil {
		return "", problem.New("this system has no file dialog: put the file in {0} and try again, or drop it on the window", folder)
	}
	return filepath.Join(folder, newest.Name()), nil
}

// writeNewFile puts data in folder and returns its path. If name is taken it
// counts up: game.txt, game-2.txt, game-3.txt.
func writeNewFile(folder, name string, data []byte) (string, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	extension := filepath.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	for number := 2; ; number++ {
		path := filepath.Join(folder, name)
		switch err := wholefile.Create(path, wholefile.Bytes(data)); {
		case err == nil:
			return path, nil
		case !errors.Is(err, fs.ErrExist):
			return "", err
		}
		name = fmt.Sprintf("%s-%d%s", stem, number, extension)
	}
}
