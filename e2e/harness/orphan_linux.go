package harness

import (
	"os/exec"
	"syscall"
)

// dieWithParent keeps a test run that is killed from leaving programs behind.
func dieWithParent(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}
