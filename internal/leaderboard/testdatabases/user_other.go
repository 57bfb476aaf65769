//go:build !linux && !js

package testdatabases

import "os/exec"

// runUnprivileged does nothing: on these systems the tests are run by an ordinary user.
func runUnprivileged(*exec.Cmd) error { return nil }
