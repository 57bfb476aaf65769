package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"strings"
)

// The engine imports some large packages for work that the game never asks of it in a
// browser, so the web version is built with the small packages in standin/ in their
// place. Only import lines change, and only in what the compiler sees. If a new engine
// wants more of a stand-in, the build fails.
//
// The stand-ins in _shaders/ hold the engine's shaders compiled beforehand. They import
// its internal packages, so they build only in there, and the folder's name hides them
// from the go command.

const (
	enginePath  = "github.com/hajimehoshi/ebiten/v2"
	standInPath = enginePath + "/internal/standin/"
)

// leanEngine is where the compiler believes the changed engine to be. Nothing is
// written there. The program records this path, so it must not vary.
const leanEngine = "./.cache/engine"

// replacedImports each have a stand-in that is named like their last element.
func replacedImports() []string {
	return []string{
		"text/template", // without its stand-in, the first load is 16% larger
		"go/build",      // 5.3% larger
		// 2 to 3% each
		"archive/zip", enginePath + "/internal/vmguest",
		// 5.9% together
		"regexp", "log/slog", enginePath + "/internal/png",
		// 13% together
		enginePath + "/internal/legacyshader", enginePath + "/internal/shader", enginePath + "/internal/shaderir/glsl",
	}
}

// overlay is the file that the go command's flag -overlay takes.
type overlay struct {
	Replace map[string]string // where to read each file from
	scratch string
}

// leanEngineFlag returns the go command's flag for building with the stand-ins. It
// holds for as long as the folder scratch is kept.
func leanEngineFlag(scratch string) (string, error) {
	root, err := moduleFolder("twenty48")
	if err != nil {
		return "", err
	}
	engine, err := moduleFolder(enginePath)
	if err != nil {
		return "", err
	}
	o, lean := overlay{Replace: map[string]string{}, scratch: scratch}, filepath.Join(root, leanEngine)
	standIns, sources := filepath.Join(lean, "internal", "standin"), filepath.Join(root, "tools", "site")
	if err := errors.Join(
		o.addFolder(lean, engine),
		o.addFolder(standIns, filepath.Join(sources, "standin")),
		o.addFolder(standIns, filepath.Join(sources, "_shaders")),
	); err != nil {
		return "", err
	}
	goMod := filepath.Join(root, "go.mod")
	requirements, err := os.ReadFile(goMod)
	if err != nil {
		return "", err
	}
	if err := o.addContent(goMod, fmt.Appendf(requirements, "\nreplace %s => %s\n", enginePath, leanEngine)); err != nil {
		return "", err
	}
	shaders, err := o.precompileShaders()
	if err != nil {
		return "", err
	}
	if err := errors.Join(o.importStandIns(), o.addContent(filepath.Join(standIns, "precompiled", "shaders.go"), shaders)); err != nil {
		return "", err
	}
	return o.flag()
}

// flag returns the go command's flag for the overlay as it is now.
func (o overlay) flag() (string, error) {
	encoded, _ := json.Marshal(o) // it holds only strings
	file := filepath.Join(o.scratch, "overlay.json")
	return "-overlay=" + file, os.WriteFile(file, encoded, 0o644)
}

// precompileShaders needs the engine as it is before importStandIns.
func (o overlay) precompileShaders() (goSource []byte, err error) {
	flag, err := o.flag()
	if err != nil {
		return nil, err
	}
	command := exec.Command("go", "run", "-trimpath", flag, standInPath+"precompile")
	command.Env, command.Stderr = append(os.Environ(), "GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH), os.Stderr
	if goSource, err = command.Output(); err != nil {
		return nil, fmt.Errorf("compiling the engine's shaders: %w", err)
	}
	return goSource, nil
}

func moduleFolder(module string) (string, error) {
	return askGo("list", "-m", "-f", "{{.Dir}}", module)
}

// addFolder makes the files of a real folder seem to lie in another.
func (o overlay) addFolder(virtual, actual string) error {
	return fs.WalkDir(os.DirFS(actual), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			o.Replace[filepath.Join(virtual, name)] = filepath.Join(actual, name)
		}
		return err
	})
}

func (o overlay) addContent(name string, content []byte) error {
	o.Replace[name] = filepath.Join(o.scratch, shortHash([]byte(name))+filepath.Base(name))
	return os.WriteFile(o.Replace[name], content, 0o644)
}

func (o overlay) importStandIns() error {
	for name, from := range o.Replace {
		if !strings.HasSuffix(name, ".go") {
			continue
		}
		source, err := os.ReadFile(from)
		if changed := withStandIns(source); !bytes.Equal(changed, source) {
			err = o.addContent(name, changed)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func withStandIns(source []byte) []byte {
	line := func(importPath string) []byte { return fmt.Appendf(nil, "\n\t%q\n", importPath) }
	for _, replaced := range replacedImports() {
		source = bytes.ReplaceAll(source, line(replaced), line(standInPath+path.Base(replaced)))
	}
	return source
}
