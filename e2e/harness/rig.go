package harness

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// Rig builds the programs under test, each once and only when it is needed.
type Rig struct {
	dir                           string
	game, guest, padHost, webSite func() (string, error)
}

// NewRig returns a rig for the game whose module is in root. Close it after use.
func NewRig(root string) (*Rig, error) {
	dir, err := os.MkdirTemp("", "twenty48-e2e")
	if err != nil {
		return nil, err
	}
	// made returns a function that runs the go command once, with OUT standing
	// for the path of the result.
	made := func(name, module, command string) func() (string, error) {
		return sync.OnceValues(func() (string, error) {
			args := strings.Fields(command)
			out := filepath.Join(dir, name)
			for i := range args {
				if args[i] == "OUT" {
					args[i] = out
				}
			}
			return out, Go(module, nil, args...)
		})
	}
	return &Rig{
		dir:     dir,
		game:    made("twenty48", root, "build -o OUT ."),
		guest:   made("twenty48-guest", root, "build -tags ebitenginevmguest -o OUT ."),
		padHost: made("padhost", filepath.Join(root, "e2e"), "build -o OUT ./harness/padhost"),
		webSite: made("web", root, "run ./internal/cmd/site build OUT"),
	}, nil
}

// Close removes all that the rig has built.
func (r *Rig) Close() error {
	return os.RemoveAll(r.dir)
}

// Binary returns the path of the game's executable.
func (r *Rig) Binary(tb testing.TB) string {
	tb.Helper()
	return built(tb, r.game)
}

func built(tb testing.TB, build func() (string, error)) string {
	tb.Helper()
	path, err := build()
	must(tb, err)
	return path
}

// Go runs the go command in dir, without cgo and with env added to the environment.
func Go(dir string, env []string, args ...string) error {
	cmd := exec.Command("go", args...)
	cmd.Dir = dir
	cmd.Env = append(append(os.Environ(), "CGO_ENABLED=0"), env...)
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%v: %w\n%s", cmd, err, out)
	}
	return nil
}
