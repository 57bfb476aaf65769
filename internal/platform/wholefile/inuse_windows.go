package wholefile

import (
	"errors"

	"golang.org/x/sys/windows"
)

// isInUse reports whether a file may have refused a change for being open elsewhere.
func isInUse(err error) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_ACCESS_DENIED)
}
