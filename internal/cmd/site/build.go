//go:build !js

package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html/template"
	"image/png"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"twenty48/internal/lang"
	"twenty48/internal/typeface"
	"twenty48/render"
	"twenty48/wasm"
)

const (
	gameFile = "twenty48.wasm"
	glueFile = "wasm_exec.js"
)

// site is the files of the web version, by name.
type site map[string][]byte

func build(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	files := site{}
	for _, add := range []func() error{files.addGame, files.addScripts, files.addWorker, files.addIcon, files.addIndex} {
		if err := add(); err != nil {
			return err
		}
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func (s site) addGame() (err error) {
	s[gameFile], err = compile("twenty48", sizeFlags()...)
	return err
}

// compile returns a program as WebAssembly.
func compile(program string, flags ...string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "twenty48-site")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // the system clears what is left
	output := filepath.Join(scratch, "program.wasm")
	compiler := exec.Command("go", slices.Concat([]string{"build", "-trimpath", "-ldflags=-s -w", "-o", output}, flags, []string{program})...)
	compiler.Env, compiler.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := compiler.Run(); err != nil {
		return nil, fmt.Errorf("compiling %s: %w", program, err)
	}
	return os.ReadFile(output)
}

// sizeFlags make the download small. Code without inlining compresses about a
// tenth better, so only the packages with hot loops keep it.
func sizeFlags() []string {
	flags := []string{"-gcflags=all=-l"}
	for _, hot := range []string{
		"runtime", "internal/runtime/...", "internal/abi", "math/...", "encoding/binary",
		"image/...", "golang.org/x/image/...", "twenty48/core", "twenty48/render",
	} {
		flags = append(flags, "-gcflags="+hot+"=")
	}
	return flags
}

func (s site) addScripts() (err error) {
	if s["page.css"], err = joinStyle(wasm.Files()); err != nil {
		return err
	}
	if s["page.js"], err = joinScript(wasm.Files()); err != nil {
		return err
	}
	// Go's glue has to come from the very toolchain that compiled the game.
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	s[glueFile], err = os.ReadFile(filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm", glueFile))
	return err
}

func (s site) addIcon() error {
	face, err := typeface.Load()
	if err != nil {
		return err
	}
	var icon bytes.Buffer
	err = png.Encode(&icon, render.AppIcon(face, 96))
	s["icon.png"] = icon.Bytes()
	return err
}

// pageText is what the page says before the game is there to speak.
type pageText struct {
	Loading       string `json:"loading"`
	NoWebAssembly string `json:"noWebAssembly"`
	NoWebGL       string `json:"noWebGL"`
	NoDownload    string `json:"noDownload"`
	NeedsServer   string `json:"needsServer"`
	Stopped       string `json:"stopped"`
}

func textIn(l *lang.Language) pageText {
	return pageText{
		Loading:       l.T("Loading"),
		NoWebAssembly: l.T("The game needs WebAssembly, which this browser lacks or has turned off."),
		NoWebGL:       l.T("The game needs WebGL 2, which this browser lacks or has turned off."),
		NoDownload:    l.T("The game could not be downloaded. Check the connection and reload."),
		NeedsServer:   l.T("This page has to come from a web server, not from a file."),
		Stopped:       l.T("The game has stopped. Reload the page to go on."),
	}
}

// addIndex comes last: it names the other files with a version made from all of
// them, so that a browser's cache cannot mix two builds.
func (s site) addIndex() error {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		hash.Write(s[name])
	}
	version := fmt.Sprintf("%.6x", hash.Sum(nil))

	languages, err := lang.Load()
	if err != nil {
		return err
	}
	text := map[string]pageText{}
	for _, l := range languages {
		for _, tag := range l.Tags {
			text[tag] = textIn(l)
		}
	}
	config, err := json.Marshal(struct {
		Wasm      string              `json:"wasm"`
		WasmBytes int                 `json:"wasmBytes"`
		Worker    workerConfig        `json:"worker"`
		Text      map[string]pageText `json:"text"`
	}{gameFile + "?v=" + version, len(s[gameFile]), s.workerConfig(version), text})
	if err != nil {
		return err
	}
	index, err := template.ParseFS(wasm.Files(), "index.html")
	if err != nil {
		return err
	}
	var page bytes.Buffer
	err = index.Execute(&page, struct{ Version, Config string }{version, string(config)})
	s["index.html"] = page.Bytes()
	return err
}
