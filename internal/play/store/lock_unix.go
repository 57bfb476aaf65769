//go:build unix

package store

import (
	"errors"
	"os"
	"syscall"
)

// tryLock reports false only if someone else has the lock. A file system with
// no locks at all is no reason not to save.
func tryLock(file *os.File) bool {
	return !errors.Is(syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK)
}

// isInUse is never true here, where an open file can be replaced and removed.
func isInUse(error) bool { return false }
