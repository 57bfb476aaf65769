package harness

import (
	"os"
	"path/filepath"
	"testing"
)

// AxeSource returns the script of axe-core, which checks a page's accessibility.
// Run in a page, it defines the global axe.
func AxeSource(tb testing.TB) string {
	tb.Helper()
	script, err := os.ReadFile(filepath.Join(Root(tb), ".cache", "axe.min.js"))
	if err != nil {
		tb.Fatalf("%v (`make setup` fetches it)", err)
	}
	return string(script)
}
