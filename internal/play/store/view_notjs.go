//go:build !js

package store

import "os"

// View is a [Folder] that is only looked at. What would be written to it, such
// as the repair of a damaged save, is dropped.
type View Folder

// Locked implements [Disk]. It creates nothing, not even the lock.
func (v View) Locked(work func(Files) error) error {
	folder := Folder(v)
	if lock, err := os.Open(folder.path(lockName)); err == nil {
		defer func() { _ = lock.Close() }() // which also unlocks; it holds no data
		if err := folder.waitFor(lock); err != nil {
			return err
		}
	}
	return work(readOnly{folder, nil})
}
