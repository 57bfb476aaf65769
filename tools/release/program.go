package main

import (
	"os"
	"path/filepath"
	"strings"
)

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

// compile returns an executable that holds no trace of the machine that built it.
func (r *release) compile(prog program, target platform, linkerFlags ...string) ([]byte, error) {
	linkerFlags = append(linkerFlags, "-s", "-w", "-X", "twenty48/internal/build/version.release="+r.version.String())
	// Given the same path again, the go command links only if something differs.
	path := filepath.Join(r.scratch, target.os, target.arch, prog.name)
	_, err := r.output(target.env(), "go", "build", "-trimpath", "-overlay", r.overlay, "-ldflags", strings.Join(linkerFlags, " "), "-o", path, prog.pkg)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// programFiles returns a program and its licences.
func (r *release) programFiles(prog program, target platform) (tree, error) {
	binary, err := r.compile(prog, target)
	if err != nil {
		return nil, err
	}
	name := prog.name
	if target.os == "windows" {
		name += ".exe"
	}
	licences, err := r.licences([]string{prog.pkg}, target)
	return tree{name: executable(binary), licencesFile: plainFile(licences)}, err
}
