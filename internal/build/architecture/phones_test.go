package architecture

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"testing"
)

// The engine needs cgo on phones, so without their C compilers not even `go vet`
// runs. The type checker can do without the C.
func TestPhoneBuildsTypeCheck(t *testing.T) {
	for _, platform := range []string{android, "android/arm", ios} {
		t.Run(platform, func(t *testing.T) {
			c := newChecker(loadGraph(t, platform), platform)
			binding, err := c.check(mobile)
			if err != nil {
				t.Fatal(err)
			}
			if binding.Scope().Lookup("Start") == nil {
				t.Errorf("%s has no Start", mobile)
			}
			for _, fault := range c.faults {
				t.Error(fault)
			}
		})
	}
}

// checker type-checks packages from their source. Of other modules it reads only
// the declarations, and it overlooks their faults, which come from the missing C.
type checker struct {
	graph   graph
	sizes   types.Sizes
	files   *token.FileSet
	checked map[string]*types.Package
	faults  []error
}

func newChecker(g graph, platform string) *checker {
	return &checker{
		graph: g, sizes: types.SizesFor("gc", filepath.Base(platform)), files: token.NewFileSet(),
		checked: map[string]*types.Package{"unsafe": types.Unsafe},
	}
}

// Import implements [types.Importer].
func (c *checker) Import(path string) (*types.Package, error) {
	if _, listed := c.graph[path]; !listed {
		path = "vendor/" + path // as the standard library has some
	}
	return c.check(path)
}

func (c *checker) check(path string) (*types.Package, error) {
	if done := c.checked[path]; done != nil {
		return done, nil
	}
	p := c.graph[path]
	var files []*ast.File
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		file, err := parser.ParseFile(c.files, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s has no files in this build", path)
	}
	ours := under(game)(p)
	config := types.Config{Importer: c, Sizes: c.sizes, FakeImportC: true, IgnoreFuncBodies: !ours, Error: func(fault error) {
		if ours {
			c.faults = append(c.faults, fault)
		}
	}}
	c.checked[path], _ = config.Check(path, c.files, files, nil) // Error has had every fault
	return c.checked[path], nil
}
