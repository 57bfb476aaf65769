package bench

import (
	"slices"
	"testing"
	"time"

	"twenty48/e2e/harness"
)

func BenchmarkPressesAt30ms(b *testing.B) {
	compare(b, "dropped-of-200", func(b *testing.B, c contender) float64 {
		keys := slices.Repeat(harness.Arrows(harness.Compass()), 50)
		window := c.countingWindow(b)
		window.PressEvery(30*time.Millisecond, keys...)
		time.Sleep(time.Second) // a press that has not counted by now is lost
		return float64(len(keys) - window.State().Moves)
	})
}
