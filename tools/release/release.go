package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
)

// release is what all packages are made from.
type release struct {
	root, dist string
	scratch    string // for what the compiler writes
	version    version
}

func newRelease(root string) (*release, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	r := &release{root: root, dist: filepath.Join(root, "dist")}
	r.version, err = r.readVersion()
	if err != nil {
		return nil, err
	}
	r.scratch, err = os.MkdirTemp("", "twenty48-release")
	return r, err
}

func (r *release) close() {
	_ = os.RemoveAll(r.scratch) // the system clears what is left
}

// output runs a command in the repository's root, and returns what it prints.
func (r *release) output(env []string, name string, args ...string) ([]byte, error) {
	var messages bytes.Buffer
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env, cmd.Stderr = r.root, append(os.Environ(), env...), &messages
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%v: %w\n%s", cmd, err, bytes.TrimSpace(messages.Bytes()))
	}
	return out, nil
}

// icon returns the game's icon as a PNG. A program of the game's module draws
// it, which keeps the game's requirements out of this module's go.mod.
func (r *release) icon(side int) ([]byte, error) {
	return r.output(nil, "go", "run", "./internal/build/appicon", strconv.Itoa(side))
}
