//go:build !js

// Package testdatabases makes real, empty databases for the leaderboard's tests and benchmarks.
package testdatabases

import (
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib" // the driver "pgx"
	_ "modernc.org/sqlite"             // the driver "sqlite"
)

// Password is in every PostgreSQL URL, so that tests can look for it where it must not be.
const Password = "hunter2hunter2"

// Maker returns the location of a new database, as scores.Open takes it.
type Maker func(testing.TB) string

// SQLite is the [Maker] of SQLite files.
func SQLite(tb testing.TB) string { return filepath.Join(tb.TempDir(), "scores.db") }

// PostgreSQL starts a server in a temporary folder, where its socket also is. Under a
// benchmark it waits for the disk, as a real one does, and under a test it does not.
func PostgreSQL(tb testing.TB) Maker {
	tb.Helper()
	dir, err := os.MkdirTemp("", "twenty48-pg") //nolint:usetesting // TempDir is closed to other users, and too long for a socket
	must(tb, err)
	tb.Cleanup(func() { os.RemoveAll(dir) })
	start(tb, dir)

	location := func(database string) string {
		return fmt.Sprintf("postgres://tester:%s@/%s?port=5432&host=%s", Password, database, url.QueryEscape(dir))
	}
	admin := Connect(tb, location("postgres"))
	for deadline := time.Now().Add(time.Minute); admin.Ping() != nil; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			tb.Fatalf("PostgreSQL has not started: %v", admin.Ping())
		}
	}
	made := 0
	return func(tb testing.TB) string {
		tb.Helper()
		made++
		name := fmt.Sprint("scores", made)
		_, err := admin.Exec("CREATE DATABASE " + name)
		must(tb, err)
		return location(name)
	}
}

func start(tb testing.TB, dir string) {
	tb.Helper()
	command := func(program string, args ...string) *exec.Cmd {
		cmd := exec.Command(filepath.Join(postgresPrograms(tb), program), append(args, "-D", "data")...)
		cmd.Dir = dir
		must(tb, runUnprivileged(cmd))
		return cmd
	}
	if out, err := command("initdb", "--no-sync", "--auth=trust", "--username=tester", "--encoding=UTF8", "--no-locale").CombinedOutput(); err != nil {
		tb.Fatalf("initdb: %v\n%s", err, out)
	}
	_, isBenchmark := tb.(*testing.B)
	server := command("postgres", "-k", dir, "-p", "5432", "-c", "listen_addresses=", "-c", fmt.Sprint("fsync=", isBenchmark), "-c", "log_min_messages=fatal")
	server.Stderr = tb.Output()
	must(tb, server.Start())
	tb.Cleanup(func() {
		if server.Process.Signal(os.Interrupt) != nil {
			_ = server.Process.Kill() // Windows has no signals
		}
		_ = server.Wait() // its log says what went wrong, if anything
	})
}

// postgresPrograms returns the folder of initdb, which Debian keeps off the PATH.
func postgresPrograms(tb testing.TB) string {
	tb.Helper()
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // the pattern is well formed
	if onPath, err := exec.LookPath("initdb"); err == nil {
		found = append(found, onPath)
	}
	if len(found) == 0 {
		tb.Fatal("this test needs PostgreSQL: run `make setup`, or put its initdb on the PATH")
	}
	return filepath.Dir(found[0])
}

// IsPostgreSQL tells a [Maker]'s locations apart.
func IsPostgreSQL(location string) bool { return strings.HasPrefix(location, "postgres://") }

// Connect opens a database for a test's own SQL.
func Connect(tb testing.TB, location string) *sql.DB {
	tb.Helper()
	driver := "sqlite"
	if IsPostgreSQL(location) {
		driver = "pgx"
	}
	db, err := sql.Open(driver, location)
	must(tb, err)
	tb.Cleanup(func() { db.Close() })
	return db
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
