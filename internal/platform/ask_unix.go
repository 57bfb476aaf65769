//go:build unix && !android && !ios && !phone

package platform

import (
	"context"
	"os/exec"
	"strings"
	"time"
)

// ask returns what one of the system's programs prints, or "" if it fails or dawdles.
func ask(program string, args ...string) string {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	output, _ := exec.CommandContext(ctx, program, args...).Output()
	return strings.TrimSpace(string(output))
}
