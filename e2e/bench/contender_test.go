package bench

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"twenty48/e2e/harness"
)

// contender is a 2048 that can be measured.
type contender interface {
	// window opens it as it is shipped.
	window(b *testing.B) *harness.Window
	// countingWindow opens it so that State().Moves tells the presses it took.
	countingWindow(b *testing.B) *harness.Window
	// openIn loads its web version, and returns the site once the game runs.
	openIn(b *testing.B, tab *harness.Tab) *harness.Site
}

// ours is this project's game.
type ours struct{}

func (ours) window(b *testing.B) *harness.Window {
	binary := rig.Binary(b)
	return harness.NewDisplay(b).Open(binary)
}

// countingWindow uses 8x8, where no press is blocked and the game does not end.
func (ours) countingWindow(b *testing.B) *harness.Window {
	return rig.Window(b, "-size", "8", "-seed", "1")
}

func (ours) openIn(b *testing.B, tab *harness.Tab) *harness.Site {
	site := rig.Site(b)
	tab.Open(site.URL)
	return site
}

// example is the engine's examples/2048, built from the module cache. It is a
// tool in go.mod, which keeps its dependencies there.
type example struct{}

const examplePackage = "github.com/hajimehoshi/ebiten/v2/examples/2048"

const examplePage = `<!doctype html>
<script src="wasm_exec.js"></script>
<script>
const go = new Go();
WebAssembly.instantiateStreaming(fetch("example.wasm"), go.importObject).then(({instance}) => go.run(instance));
</script>`

func (example) window(b *testing.B) *harness.Window {
	return openPackage(b, examplePackage)
}

func (example) countingWindow(b *testing.B) *harness.Window {
	return openPackage(b, "./countingexample")
}

func (example) openIn(b *testing.B, tab *harness.Tab) *harness.Site {
	dir := b.TempDir()
	// The flags are those of our own build, so that the sizes compare.
	must(b, harness.Go(".", []string{"GOOS=js", "GOARCH=wasm"},
		"build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(dir, "example.wasm"), examplePackage))
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	must(b, err)
	loader, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js"))
	must(b, err)
	must(b, os.WriteFile(filepath.Join(dir, "wasm_exec.js"), loader, 0o644))
	must(b, os.WriteFile(filepath.Join(dir, "index.html"), []byte(examplePage), 0o644))

	site := harness.Serve(b, dir)
	tab.Navigate(site.URL)
	tab.AwaitTrue(`document.querySelector("canvas") !== null`)
	return site
}

func openPackage(b *testing.B, path string) *harness.Window {
	binary := filepath.Join(b.TempDir(), "example")
	must(b, harness.Go(".", nil, "build", "-o", binary, path))
	return harness.NewDisplay(b).Open(binary)
}
