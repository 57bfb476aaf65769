//go:build !js

package desktop

import (
	"bufio"
	"io"
	"os"
	"path/filepath"

	"twenty48/internal/platform"
	"twenty48/internal/problem"
	"twenty48/internal/ui"
)

// readFile names the file also when it fails.
func readFile(path string, game platform.Game) (ui.File, error) {
	file := ui.File{Name: filepath.Base(path), Path: path}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return file, err
	case info.IsDir():
		return file, platform.FolderError(file.Name)
	case !info.Mode().IsRegular(): // opening a pipe would wait for ever
		return file, problem.New("{0} is not an ordinary file", file.Name)
	}
	if err := game.MaxFile.Check(file.Name, info.Size()); err != nil {
		return file, err
	}
	source, err := os.Open(path)
	if err != nil {
		return file, err
	}
	defer source.Close()
	buffered := bufio.NewReaderSize(source, platform.StartBytes)
	start, _ := buffered.Peek(platform.StartBytes) // a file may be shorter; readAll reports any other error
	if err := game.CheckStart(info.Size(), start); err != nil {
		return file, err
	}
	file.Data, err = readAll(game.MaxFile, file.Name, buffered)
	return file, err
}

// readAll stops reading as soon as the limit is passed.
func readAll(limit platform.SizeLimit, name string, source io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(source, int64(limit)+1))
	if err == nil {
		err = limit.Check(name, int64(len(data)))
	}
	if err != nil {
		return nil, err
	}
	return data, nil
}
