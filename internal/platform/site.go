//go:build !js

package platform

import (
	"cmp"
	"os"
	"strings"
)

// site is set by the linker alone: -X twenty48/internal/platform.site=ADDRESS.
var site string

// Site returns the web version's address as a desktop or a phone knows it, without
// query and fragment, or "" if it is unknown.
func Site() string {
	address := strings.TrimSpace(cmp.Or(os.Getenv("TWENTY48_SITE"), site))
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		return address[:end]
	}
	return address
}
