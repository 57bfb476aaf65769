// Package wholefile writes the files that a player names, such as a backup.
package wholefile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Replace gives a file what write writes, whole or not at all, and lets only its
// owner read it. It follows a symbolic link. A pipe or a device is just written to.
func Replace(name string, write func(io.Writer) error) error {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		stream, err := os.OpenFile(name, os.O_WRONLY, 0)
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

// Bytes returns the function for [Replace] that writes data.
func Bytes(data []byte) func(io.Writer) error {
	return func(to io.Writer) error {
		_, err := to.Write(data)
		return err
	}
}
