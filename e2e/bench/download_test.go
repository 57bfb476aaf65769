package bench

import (
	"testing"
	"time"
)

func BenchmarkVersusLoading(b *testing.B) {
	line := newSlowLine()
	compare(b, func(b *testing.B, c contender, note note) {
		site, url := c.site(b)
		must(b, line.prepare(site.Dir))
		site.Intercept("", line.serve)
		_, _, camera := visit(b, url)
		note("time until playable at 10 Mbit/s, s", camera.AwaitFirstFrame().Seconds())
		time.Sleep(time.Second) // for what a page fetches once it runs
		note("first load, MB with gzip", float64(line.sent.Swap(0))/1e6)
	})
}
