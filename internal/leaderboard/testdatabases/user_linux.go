package testdatabases

import (
	"os"
	"os/exec"
	"syscall"
)

// runUnprivileged has root hand a command and its folder to the user nobody, since
// PostgreSQL will not run as root. The command also dies with a test that is killed.
func runUnprivileged(cmd *exec.Cmd) error {
	const nobody = 65534
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGQUIT}
	if os.Geteuid() != 0 {
		return nil
	}
	cmd.SysProcAttr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	return os.Chown(cmd.Dir, nobody, nobody)
}
