//go:build unix

package desktop

import (
	"context"
	"os/exec"
	"strings"
	"time"
)

// outputOf returns what one of the system's programs prints, or "" if it fails or
// takes too long.
func outputOf(program string, args ...string) string {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	output, _ := exec.CommandContext(ctx, program, args...).Output()
	return strings.TrimSpace(string(output))
}
