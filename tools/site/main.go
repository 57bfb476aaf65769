// Site builds the web version into a folder or into one file, or serves such a
// folder on loopback:
//
//	go run -C tools/site . build dist/web
//	go run -C tools/site . draft dist/web
//	go run -C tools/site . single dist/twenty48.html
//	go run -C tools/site . serve dist/web
//
// A relative path starts at the game's folder. A draft is the same site with larger
// brotli files, which are made much sooner. The variable EDITION may name an edition's folder.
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
	err := enterGameFolder()
	if err == nil {
		err = actions[os.Args[1]](os.Args[2])
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

// enterGameFolder makes the game's module the one in which files are read and go is run.
func enterGameFolder() error {
	folder, err := moduleFolder("twenty48")
	if err != nil {
		return err
	}
	return os.Chdir(folder)
}
