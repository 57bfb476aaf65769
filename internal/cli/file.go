//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"twenty48/core"
	"twenty48/internal/formats"
)

// standardStream is the FILE that means standard input or output.
const standardStream = "-"

// oneFile returns the FILE of a command that takes nothing else.
func oneFile(operands func() ([]string, error)) (string, error) {
	names, err := operands()
	switch {
	case err != nil:
		return "", err
	case len(names) != 1 || names[0] == "":
		return "", usageError{errors.New("give one FILE, or - for a standard stream")}
	}
	return names[0], nil
}

// about puts a file's name before what is wrong with it.
func about(name string, err error) error {
	if name == standardStream {
		name = "standard input"
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // or the name would be there twice
	}
	return fmt.Errorf("%s: %w", name, err)
}

// readGames reads a file that holds a game or a backup.
func (p *Program) readGames(name string) (content formats.Content, err error) {
	data, err := p.readInput(name)
	if err == nil {
		content, err = formats.Read(data)
	}
	if err == nil && content.Theme != nil {
		err = errors.New("this is a theme, not a game: use it with -theme")
	}
	if err != nil {
		return formats.Content{}, about(name, err)
	}
	return content, nil
}

// readGame reads a file's game, which for a backup is the one played last.
func (p *Program) readGame(name string) (*core.Game, error) {
	content, err := p.readGames(name)
	if err != nil || content.Backup == nil {
		return content.Game, err
	}
	game, err := playedLast(content.Backup)
	if err != nil {
		return nil, about(name, err)
	}
	return game, nil
}

// readInput stops one byte past the limit, which is enough for a refusal.
func (p *Program) readInput(name string) ([]byte, error) {
	if name == standardStream {
		return io.ReadAll(io.LimitReader(p.In, formats.MaxFile+1))
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	if info, err := file.Stat(); err == nil && info.Size() > formats.MaxFile {
		return nil, formats.ErrTooLarge
	}
	return io.ReadAll(io.LimitReader(file, formats.MaxFile+1))
}

// writeOutput replaces a file whole or not at all. Only its owner can read it.
func (p *Program) writeOutput(name string, data []byte) error {
	write := func(to io.Writer) error {
		_, err := to.Write(data)
		return err
	}
	if name == standardStream {
		return write(p.Out)
	}
	if err := replaceFile(name, write); err != nil {
		return about(name, err)
	}
	return nil
}

func replaceFile(name string, write func(io.Writer) error) error {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		stream, err := os.OpenFile(name, os.O_WRONLY, 0) // a pipe or a device is written to, not replaced
		if err != nil {
			return err
		}
		return errors.Join(write(stream), stream.Close())
	}
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	partial, err := os.CreateTemp(filepath.Dir(name), ".twenty48-*")
	if err != nil {
		return err
	}
	if err = errors.Join(write(partial), partial.Sync(), partial.Close()); err == nil {
		err = os.Rename(partial.Name(), name)
	}
	if err != nil {
		_ = os.Remove(partial.Name()) // the first failure is the one to report
	}
	return err
}
