//go:build !js

package scores

import (
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// cluster is a real PostgreSQL in a temporary folder, where its socket also is.
type cluster struct {
	dir       string
	admin     *sql.DB
	databases int
}

func startPostgres(t *testing.T) *cluster {
	t.Helper()
	dir, err := os.MkdirTemp("", "twenty48-pg") //nolint:usetesting // t.TempDir is closed to other users, and too long for a socket
	must(t, err)
	t.Cleanup(func() { os.RemoveAll(dir) })
	command := func(program string, args ...string) *exec.Cmd {
		cmd := exec.Command(filepath.Join(postgresPrograms(t), program), append(args, "-D", "data")...)
		cmd.Dir = dir
		must(t, runUnprivileged(cmd))
		return cmd
	}
	if out, err := command("initdb", "--no-sync", "--auth=trust", "--username=tester", "--encoding=UTF8", "--no-locale").CombinedOutput(); err != nil {
		t.Fatalf("initdb: %v\n%s", err, out)
	}
	server := command("postgres", "-k", dir, "-p", "5432", "-c", "listen_addresses=", "-c", "fsync=off", "-c", "log_min_messages=fatal")
	server.Stderr = t.Output()
	must(t, server.Start())
	t.Cleanup(func() {
		if server.Process.Signal(os.Interrupt) != nil {
			_ = server.Process.Kill() // Windows has no signals
		}
		_ = server.Wait() // its log says what went wrong, if anything
	})

	c := &cluster{dir: dir}
	c.admin = connect(t, c.url("postgres"))
	for deadline := time.Now().Add(time.Minute); c.admin.Ping() != nil; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("PostgreSQL has not started: %v", c.admin.Ping())
		}
	}
	return c
}

// postgresPrograms returns the folder of initdb, which Debian keeps off the PATH.
func postgresPrograms(t *testing.T) string {
	t.Helper()
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // the pattern is well formed
	if onPath, err := exec.LookPath("initdb"); err == nil {
		found = append(found, onPath)
	}
	if len(found) == 0 {
		t.Fatal("this test needs PostgreSQL: run `make setup`, or put its initdb on the PATH")
	}
	return filepath.Dir(found[0])
}

func (c *cluster) url(database string) string {
	return fmt.Sprintf("postgres://tester:%s@/%s?port=5432&host=%s", password, database, url.QueryEscape(c.dir))
}

// newDatabase returns the URL of an empty database.
func (c *cluster) newDatabase(t *testing.T) string {
	t.Helper()
	c.databases++
	name := fmt.Sprint("scores", c.databases)
	_, err := c.admin.Exec("CREATE DATABASE " + name)
	must(t, err)
	return c.url(name)
}
