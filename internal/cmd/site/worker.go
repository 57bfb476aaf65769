//go:build !js

package main

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"slices"

	"twenty48/ai/shipped"
	"twenty48/wasm"
)

// The AI's files, which the page fetches only when the AI is first wanted.
const (
	workerScript = "worker.js"
	workerFile   = "worker.wasm"
	modelFile    = "twenty48.model"
)

// addWorker needs Go's glue to be there already. The worker is compiled with
// inlining throughout, since its speed is the AI's strength.
func (s site) addWorker() error {
	script, err := fs.ReadFile(wasm.Files(), workerScript)
	if err != nil {
		return err
	}
	s[workerScript], s[modelFile] = slices.Concat(s[glueFile], []byte("\n"), script), shipped.File()
	s[workerFile], err = compile("twenty48/wasm/worker")
	return err
}

// workerConfig tells the page and the worker where the AI's files are.
type workerConfig struct {
	Script     string `json:"script"`
	Wasm       string `json:"wasm"`
	WasmBytes  int    `json:"wasmBytes"`
	Model      string `json:"model"`
	ModelBytes int    `json:"modelBytes"`
}

// workerConfig gives the model a version of its own, so that a browser's copy
// outlasts the builds that leave it as it is.
func (s site) workerConfig(version string) workerConfig {
	return workerConfig{
		Script: workerScript + "?v=" + version,
		Wasm:   workerFile + "?v=" + version, WasmBytes: len(s[workerFile]),
		Model: fmt.Sprintf("%s?v=%.6x", modelFile, sha256.Sum256(s[modelFile])), ModelBytes: len(s[modelFile]),
	}
}
