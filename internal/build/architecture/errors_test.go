package architecture

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"testing"
)

func TestErrorsThatAPlayerMaySeeCanBeTranslated(t *testing.T) {
	var paths []string
	for _, platform := range []string{linux, "windows/amd64", "darwin/arm64", browser, android, ios} {
		g := loadGraph(t, platform)
		found := g.playerPackages(platform)
		for _, name := range found {
			for _, file := range slices.Concat(g[name].GoFiles, g[name].CgoFiles) {
				paths = append(paths, filepath.Join(g[name].Dir, file))
			}
		}
		if !slices.Contains(found, core) || !slices.Contains(found, formats) {
			t.Errorf("on %s only these packages are checked: %v", platform, found)
		}
	}
	files := token.NewFileSet()
	for _, path := range slices.Compact(slices.Sorted(slices.Values(paths))) {
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, call := range englishErrors(file) {
			t.Errorf("%v: make this error with problem.New, so that it can be translated", files.Position(call.Pos()))
		}
	}
}

func TestErrorCheckTellsOurWordsFromTheSystems(t *testing.T) {
	for code, want := range map[string]int{
		`errors.New("it is empty")`:                    1,
		`errors.New(name + " is empty")`:               1,
		`errors.New(empty)`:                            1,
		`fmt.Errorf("%s: %w", name, err)`:              1,
		`problem.New("{0}", errors.New("it is full"))`: 1,
		`problem.New("it is empty")`:                   0,
		`problem.Verbatim(reason)`:                     0,
	} {
		call, err := parser.ParseExpr(code)
		if err != nil {
			t.Fatal(err)
		}
		if got := len(englishErrors(call)); got != want {
			t.Errorf("%s: found %d, want %d", code, got, want)
		}
	}
}

// playerPackages returns the module's packages whose errors can reach a screen: all
// that the game's loop, the platforms and the AI's worker are built from. The control
// protocol answers programs, and on the desktop the main package is the command line.
func (g graph) playerPackages(platform string) []string {
	roots := g.matching(under(app, platforms, page, mobile))
	if platform == browser {
		roots = append(roots, game)
	}
	return g.matching(func(p pkg) bool {
		isThis := func(other pkg) bool { return other.ImportPath == p.ImportPath }
		reaches := func(root string) bool { return root == p.ImportPath || g.shortestChain(root, isThis) != nil }
		return under(game)(p) && !under(control)(p) && slices.ContainsFunc(roots, reaches)
	})
}

// englishErrors returns the calls that make an error with no template.
func englishErrors(code ast.Node) (calls []*ast.CallExpr) {
	for node := range ast.Preorder(code) {
		if call, ok := node.(*ast.CallExpr); ok && slices.Contains([]string{"errors.New", "fmt.Errorf"}, types.ExprString(call.Fun)) {
			calls = append(calls, call)
		}
	}
	return calls
}
