// Package bench measures the game beside the engine's examples/2048.
//
// Run each benchmark once (-benchtime 1x); -rounds says how often it measures.
// To add a figure, write a function that measures any contender and pass it to
// compare. docs/performance.md has the methods.
package bench

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"testing"

	"twenty48/e2e/harness"
)

var (
	rig    = new(harness.Rig)
	rounds = flag.Int("rounds", 3, "how often to take each figure")
)

func TestMain(m *testing.M) { rig.Main(m) }

// note takes down one measurement of a figure. The name ends with the unit.
type note func(figure string, value float64)

// compare measures the contenders by turns, so that a change in the machine's load
// weighs on both. Each is stopped before the next one starts.
func compare(b *testing.B, measure func(*testing.B, contender, note)) {
	inRounds(b, []contender{example{}, ours{}}, measure)
}

// alone is compare for a figure that the example does not have.
func alone(b *testing.B, measure func(*testing.B, note)) {
	inRounds(b, []contender{ours{}}, func(b *testing.B, _ contender, note note) { measure(b, note) })
}

// inRounds prints a row of the table in docs/performance.md for each figure.
func inRounds(b *testing.B, contenders []contender, measure func(*testing.B, contender, note)) {
	var figures []string
	taken := map[contender]map[string]samples{example{}: {}, ours{}: {}}
	for range *rounds {
		for _, c := range contenders {
			b.Run(c.name(), func(b *testing.B) {
				measure(b, c, func(figure string, value float64) {
					if !slices.Contains(figures, figure) {
						figures = append(figures, figure)
					}
					taken[c][figure] = append(taken[c][figure], value)
				})
			})
		}
	}
	for _, figure := range figures {
		own, theirs, share := taken[ours{}][figure], taken[example{}][figure], ""
		if len(own) > 0 && len(theirs) > 0 && theirs.median() > 0 {
			share = brief(own.median() / theirs.median())
		}
		fmt.Printf("| %s | %v | %v | %s |\n", figure, own, theirs, share)
	}
}

// samples are the measurements of one figure.
type samples []float64

func (s samples) median() float64 {
	sorted := slices.Sorted(slices.Values(s))
	return (sorted[(len(s)-1)/2] + sorted[len(s)/2]) / 2
}

// String gives the median, and the range if there is one.
func (s samples) String() string {
	if len(s) == 0 {
		return ""
	}
	if least, most := brief(slices.Min(s)), brief(slices.Max(s)); least != most {
		return fmt.Sprintf("%s (%s to %s)", brief(s.median()), least, most)
	}
	return brief(s.median())
}

// brief keeps three digits, or the whole part if that has more.
func brief(value float64) string {
	if value >= 100 {
		return strconv.FormatFloat(value, 'f', 0, 64)
	}
	return strconv.FormatFloat(value, 'g', 3, 64)
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
