package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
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
	if r.version, err = r.readVersion(); err != nil {
		return nil, err
	}
	r.scratch, err = os.MkdirTemp("", "twenty48-release")
	return r, err
}

func (r *release) close() {
	_ = os.RemoveAll(r.scratch) // the system clears what is left
}

// program is a main package of the game's module.
type program struct{ name, pkg string }

func game() program { return program{"twenty48", "."} }

func server() program { return program{"twenty48-server", "./cmd/twenty48-server"} }

// platform is a GOOS and a GOARCH.
type platform struct{ os, arch string }

// env also overrides those of the user's settings that would change the result.
func (p platform) env() []string {
	return []string{
		"GOOS=" + p.os, "GOARCH=" + p.arch, "GOAMD64=v1", "GOARM64=v8.0",
		"CGO_ENABLED=0", "GOFLAGS=-buildvcs=false", "GOWORK=off",
	}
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

// compile returns an executable that holds no trace of the machine that built it.
func (r *release) compile(prog program, target platform, linkerFlags ...string) ([]byte, error) {
	linkerFlags = append(linkerFlags, "-s", "-w", "-X", "twenty48/internal/version.release="+r.version.String())
	// Given the same path again, the go command links only if something differs.
	path := filepath.Join(r.scratch, target.os, target.arch, prog.name)
	_, err := r.output(target.env(), "go", "build", "-trimpath", "-ldflags", strings.Join(linkerFlags, " "), "-o", path, prog.pkg)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// icon returns the game's icon as a PNG. A program of the game's module draws
// it, which keeps the game's requirements out of this module's go.mod.
func (r *release) icon(side int) ([]byte, error) {
	return r.output(nil, "go", "run", "./internal/cmd/appicon", strconv.Itoa(side))
}
