package architecture

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

func TestOnlyEntryPointsSetTheGarbageCollector(t *testing.T) {
	setting := regexp.MustCompile(`\bdebug\.Set(GCPercent|MemoryLimit)\b`)
	for _, platform := range []string{linux, browser, android} {
		g, found := loadGraph(t, platform), 0
		for _, path := range g.matching(under(game)) {
			p := g[path]
			for _, name := range p.GoFiles {
				source, err := os.ReadFile(filepath.Join(p.Dir, name))
				if err != nil {
					t.Fatal(err)
				}
				if !setting.Match(source) {
					continue
				}
				found++
				if p.Name != "main" && path != mobile {
					t.Errorf("%s/%s sets the collector of the whole process", path, name)
				}
			}
		}
		if found == 0 {
			t.Errorf("on %s no entry point sets the collector, which the AI's memory depends on", platform)
		}
	}
}
