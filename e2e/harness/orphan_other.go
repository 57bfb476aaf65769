//go:build !linux

package harness

import "os/exec"

// dieWithParent does nothing: only Linux can arrange it.
func dieWithParent(*exec.Cmd) {}
