//go:build !js

package cli

import (
	"errors"
	"io"
	"os"
	"path/filepath"
)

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
