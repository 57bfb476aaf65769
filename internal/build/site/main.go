//go:build !js

// Site builds the web version into a folder or into one file, or serves such a
// folder on loopback:
//
//	go run ./internal/build/site build dist/web
//	go run ./internal/build/site draft dist/web
//	go run ./internal/build/site single dist/twenty48.html
//	go run ./internal/build/site serve dist/web
//
// A draft is the same site with larger brotli files, which are made much sooner.
package main

import (
	"fmt"
	"os"
)

func main() {
	actions := map[string]func(path string) error{"build": build, "draft": draft, "single": single, "serve": serve}
	if len(os.Args) != 3 || actions[os.Args[1]] == nil {
		fmt.Fprintln(os.Stderr, "usage: site build DIR | draft DIR | single FILE | serve DIR")
		os.Exit(2)
	}
	if err := actions[os.Args[1]](os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}
