//go:build !windows

package wholefile

// isInUse is never true here, where an open file can be replaced and removed.
func isInUse(error) bool { return false }
