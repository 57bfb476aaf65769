package architecture

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// pkg is what `go list` says of a package, its tests left out.
type pkg struct {
	ImportPath string
	Name       string
	Standard   bool
	Imports    []string

	Dir               string
	GoFiles, CgoFiles []string
}

// graph holds packages by their import paths.
type graph map[string]pkg

// loadGraph returns the module's packages and all that they depend on, as they
// are built for a platform such as "js/wasm".
func loadGraph(t *testing.T, platform string) graph {
	t.Helper()
	goos, goarch, _ := strings.Cut(platform, "/")
	cgo := "0"
	if isPhone(platform) {
		cgo = "1" // listing needs no C compiler
	}
	// With -e, a package that does not build on this platform is still listed.
	list := exec.Command("go", "list", "-e", "-deps", "-json=ImportPath,Name,Standard,Imports,Dir,GoFiles,CgoFiles", "twenty48/...")
	list.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED="+cgo)
	list.Stderr = t.Output()
	out, err := list.Output()
	if err != nil {
		t.Fatalf("go list for %s: %v", platform, err)
	}
	g := graph{}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p pkg
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		g[p.ImportPath] = p
	}
	return g
}

// matching returns the import paths of the selected packages, sorted.
func (g graph) matching(selected selector) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(g)), func(path string) bool { return !selected(g[path]) })
}

// shortestChain returns the fewest imports that lead from start to a goal, both
// ends included, or nil if none do.
func (g graph) shortestChain(start string, goal selector) []string {
	seen := map[string]bool{start: true}
	for queue := [][]string{{start}}; len(queue) > 0; queue = queue[1:] {
		chain := queue[0]
		for _, next := range g[chain[len(chain)-1]].Imports {
			imported, listed := g[next]
			if !listed || seen[next] {
				continue
			}
			seen[next] = true
			longer := append(slices.Clone(chain), next)
			if goal(imported) {
				return longer
			}
			queue = append(queue, longer)
		}
	}
	return nil
}

// selector picks packages.
type selector func(pkg) bool

// under selects the packages with these import paths and all beneath them.
func under(roots ...string) selector {
	return func(p pkg) bool {
		return slices.ContainsFunc(roots, func(root string) bool {
			return p.ImportPath == root || strings.HasPrefix(p.ImportPath, root+"/")
		})
	}
}
