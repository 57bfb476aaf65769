package harness

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

// firstRelease is the commit that was released first.
const firstRelease = "65fbc7a"

// Released is [Rig.Program] for the first release, which it takes from git.
func (r *Rig) Released(name, command string) func(testing.TB) string {
	build := sync.OnceValues(func() (string, error) {
		sources, err := r.releaseSources()
		if err != nil {
			return "", err
		}
		return r.makeIn(sources, "released-"+name, nil, command)
	})
	return func(tb testing.TB) string {
		tb.Helper()
		return built(tb, build)
	}
}

func (r *Rig) checkOutRelease() (string, error) {
	root, err := findRoot()
	if err != nil {
		return "", err
	}
	sources := filepath.Join(r.dir, "release")
	for _, args := range [][]string{
		{"clone", "--shared", "--no-checkout", root, sources},
		{"-C", sources, "checkout", "--detach", firstRelease},
	} {
		if out, err := exec.Command("git", args...).CombinedOutput(); err != nil {
			return "", fmt.Errorf("the first release needs git and the whole history: %w\n%s", err, out)
		}
	}
	return sources, nil
}
