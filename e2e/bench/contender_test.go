package bench

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"twenty48/e2e/harness"
)

// screen is the size of every window and tab: the example's own, at which it is
// not scaled.
func screen() harness.Device { return harness.Device{Size: image.Pt(420, 600), PixelRatio: 1} }

// contender is a 2048 that can be measured.
type contender interface {
	name() string
	// window opens it as it is shipped, on 4x4.
	window(b *testing.B) *harness.Window
	// site serves its web version as it is shipped, and gives the address of a game on 4x4.
	site(b *testing.B) (site *harness.Site, url string)
	// countingWindow opens it so that State().Moves tells the presses it took.
	countingWindow(b *testing.B) *harness.Window
	// countingURL does the same for a browser.
	countingURL(b *testing.B) string
}

// classic is the game that ours plays on 4x4. The example takes no seed.
func classic(b *testing.B) *harness.Model { return harness.NewModel(b, 4, 1) }

// roomy is a game in which no press is blocked, and which does not end.
func roomy(b *testing.B) *harness.Model { return harness.NewModel(b, 8, 1) }

// ours is this project's game.
type ours struct{}

func (ours) name() string { return "twenty48" }

func (ours) window(b *testing.B) *harness.Window {
	window := open(b, rig.Binary(b), classic(b).Flags()...)
	window.Resize(screen().Size)
	return window
}

func (ours) site(b *testing.B) (*harness.Site, string) {
	site := rig.Site(b)
	return site, site.URL + classic(b).Query()
}

func (ours) countingWindow(b *testing.B) *harness.Window {
	window := rig.Window(b, roomy(b).Flags()...)
	window.Resize(screen().Size)
	return window
}

func (ours) countingURL(b *testing.B) string { return rig.Site(b).URL + roomy(b).Query() }

// example is the engine's examples/2048, built from the module cache. It is a
// tool in go.mod, which keeps its dependencies there.
type example struct{}

const examplePackage = "github.com/hajimehoshi/ebiten/v2/examples/2048"

var (
	exampleBinary = rig.Program("example", nil, "build -C e2e -o OUT "+examplePackage)
	meteredBinary = rig.Program("metered", nil, "build -C e2e -o OUT ./bench/metered")
	exampleWasm   = wasmProgram("example.wasm", examplePackage)
	meteredWasm   = wasmProgram("metered.wasm", "./bench/metered")
)

func (example) name() string { return "example" }

func (example) window(b *testing.B) *harness.Window { return open(b, exampleBinary(b)) }

func (example) site(b *testing.B) (*harness.Site, string) {
	site := serveWasm(b, exampleWasm(b))
	return site, site.URL
}

func (example) countingWindow(b *testing.B) *harness.Window {
	return open(b, meteredBinary(b), "example")
}

func (example) countingURL(b *testing.B) string { return serveWasm(b, meteredWasm(b)).URL }

func open(b *testing.B, binary string, args ...string) *harness.Window {
	return harness.NewDisplay(b).Open(binary, args...)
}

// visit starts to load a game in a new browser.
func visit(b *testing.B, url string) (*harness.Browser, *harness.Tab, harness.TabCamera) {
	browser := harness.NewBrowser(b)
	tab := browser.NewTab(screen())
	camera := tab.Camera()
	tab.Navigate(url)
	return browser, tab, camera
}

// wasmProgram has the flags of our own build, so that the sizes compare.
func wasmProgram(name, path string) func(testing.TB) string {
	return rig.Program(name, []string{"GOOS=js", "GOARCH=wasm", "GOFLAGS=-trimpath '-ldflags=-s -w'"}, "build -C e2e -o OUT "+path)
}

// plainPage asks for the program before anything else, and compiles it as it arrives.
const plainPage = `<!doctype html>
<link rel="icon" href="data:,">
<script>const program = fetch("game.wasm");</script>
<script src="wasm_exec.js"></script>
<script>
const go = new Go();
WebAssembly.instantiateStreaming(program, go.importObject).then(({instance}) => go.run(instance));
</script>`

func serveWasm(b *testing.B, program string) *harness.Site {
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	must(b, err)
	dir := b.TempDir()
	must(b, os.Symlink(program, filepath.Join(dir, "game.wasm")))
	must(b, os.Symlink(filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js"), filepath.Join(dir, "wasm_exec.js")))
	must(b, os.WriteFile(filepath.Join(dir, "index.html"), []byte(plainPage), 0o644))
	return harness.Serve(b, dir)
}
