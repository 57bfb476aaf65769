// Package bench measures the game beside its first release and the engine's examples/2048.
//
// Run each benchmark once (-benchtime 1x); -rounds says how often it measures.
// To add a figure, write a function that measures any contender and pass it to
// compare. Each benchmark's comment has its method.
//
// The games run by turns, each time with a new display or a new browser and nothing
// saved. All are watched from outside, by the same means. In a window, the X server
// reports each frame, and every eighth row of it is read. In Chromium, a script between
// the page and WebGL counts the frames and reads them back; the browser's compositing
// comes after that and is not counted.
package bench

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"twenty48/e2e/harness"
)

var (
	rig     = new(harness.Rig)
	rounds  = flag.Int("rounds", 3, "how often to take each figure")
	against = flag.String("against", "release,example", "whom to measure besides the game: release, example, both, or twenty48 for neither")
)

func TestMain(m *testing.M) { rig.Main(m) }

// note takes down one measurement of a figure. The name ends with the unit.
type note func(figure string, value float64)

// compare measures the contenders by turns, so that a change in the machine's load
// weighs on all. Each is stopped before the next one starts.
func compare(b *testing.B, measure func(*testing.B, contender, note)) {
	inRounds(b, []contender{example{}, release, ours}, measure)
}

// compareVersions is compare for a figure that the example does not have.
func compareVersions(b *testing.B, measure func(*testing.B, *version, note)) {
	inRounds(b, []*version{release, ours}, measure)
}

// alone is compare for a figure that only today's game has.
func alone(b *testing.B, measure func(*testing.B, note)) {
	inRounds(b, []*version{ours}, func(b *testing.B, _ *version, note note) { measure(b, note) })
}

// inRounds prints a row for each figure: its name, ours, the release's and our share
// of that, the example's and our share of that.
func inRounds[C contender](b *testing.B, contenders []C, measure func(*testing.B, C, note)) {
	type key struct{ contender, figure string }
	var figures []string
	taken, wanted := map[key]samples{}, wantedContenders(b)
	for range *rounds {
		for _, c := range contenders {
			if !slices.Contains(wanted, c.name()) {
				continue
			}
			b.Run(c.name(), func(b *testing.B) {
				measure(b, c, func(figure string, value float64) {
					if !slices.Contains(figures, figure) {
						figures = append(figures, figure)
					}
					k := key{c.name(), figure}
					taken[k] = append(taken[k], value)
				})
			})
		}
	}
	for _, figure := range figures {
		own, released, examples := taken[key{ours.name(), figure}], taken[key{release.name(), figure}], taken[key{example{}.name(), figure}]
		fmt.Printf("| %s | %v | release %v | %s | example %v | %s |\n", figure, own, released, own.shareOf(released), examples, own.shareOf(examples))
	}
}

func wantedContenders(b *testing.B) []string {
	names := strings.Split(*against, ",")
	for _, name := range names {
		if name != ours.name() && name != release.name() && name != (example{}).name() {
			b.Fatalf("-against: %q is not release, example or twenty48", name)
		}
	}
	return append(names, ours.name())
}

// samples are the measurements of one figure.
type samples []float64

func (s samples) median() float64 {
	sorted := slices.Sorted(slices.Values(s))
	return (sorted[(len(s)-1)/2] + sorted[len(s)/2]) / 2
}

func (s samples) shareOf(other samples) string {
	if len(s) == 0 || len(other) == 0 || other.median() == 0 {
		return ""
	}
	return brief(s.median() / other.median())
}

// String gives the median, and the range if there is one.
func (s samples) String() string {
	if len(s) == 0 {
		return "-"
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
