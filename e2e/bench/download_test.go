package bench

import (
	"testing"

	"twenty48/e2e/harness"
)

func BenchmarkFirstLoad(b *testing.B) {
	compare(b, "MB-gzip", func(b *testing.B, c contender) float64 {
		tab := harness.NewBrowser(b).NewTab(harness.Laptop())
		site := c.openIn(b, tab)
		tab.Close()
		return float64(site.GzipSize(b)) / 1e6
	})
}
