// Package bench measures the game beside the engine's examples/2048.
//
// Each benchmark is one figure, taken once (-benchtime 1x). To add a figure,
// write a function that measures any contender and pass it to compare.
package bench

import (
	"testing"

	"twenty48/e2e/harness"
)

var rig = new(harness.Rig)

func TestMain(m *testing.M) { rig.Main(m) }

// compare reports a figure for the example, then for our game, and their ratio.
// Each contender is stopped before the next one starts.
func compare(b *testing.B, unit string, measure func(*testing.B, contender) float64) {
	report := func(b *testing.B, c contender) float64 {
		figure := measure(b, c)
		b.ReportMetric(0, "ns/op") // hides the time that measuring took
		b.ReportMetric(figure, unit)
		return figure
	}
	var baseline float64
	b.Run("example", func(b *testing.B) {
		baseline = report(b, example{})
	})
	b.Run("twenty48", func(b *testing.B) {
		if figure := report(b, ours{}); baseline != 0 {
			b.ReportMetric(figure/baseline, "of-example")
		}
	})
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
