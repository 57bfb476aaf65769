//go:build unix

package desktop

import (
	"context"
	"os/exec"
	"strings"
	"time"

	"twenty48/internal/ui"
)

// outputOf returns what one of the system's programs prints, or "" if it fails or
// takes too long.
func outputOf(program string, args ...string) string {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	output, _ := exec.CommandContext(ctx, program, args...).Output()
	return strings.TrimSpace(string(output))
}

// chosenPath reads the result of a program that has shown a file dialog.
func chosenPath(output []byte, failure error) (string, error) {
	if failure != nil { // a dialog that cannot run is as good as none
		return "", errNoDialog
	}
	path := strings.TrimSuffix(string(output), "\n")
	if path == "" {
		return "", ui.ErrCancelled
	}
	return path, nil
}
