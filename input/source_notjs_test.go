//go:build !js

package input

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"twenty48/core"
	"twenty48/internal/platform/device"
)

func TestKeysWithinOneTickAllCount(t *testing.T) {
	const left, up = ebiten.KeyArrowLeft, ebiten.KeyArrowUp
	type keys = []ebiten.Key
	var r Reader
	for _, tick := range []struct {
		name string
		keys device.Keys
		want []core.Direction
	}{
		{"up is let go before left", device.Keys{Pressed: keys{left, up}, Released: keys{up}, Held: keys{left}}, []core.Direction{core.Up, core.Left}},
		{"left is let go and pressed", device.Keys{Pressed: keys{left}, Released: keys{left}, Held: keys{left}}, []core.Direction{core.Left}},
		{"up is pressed twice", device.Keys{Pressed: keys{up}, Released: keys{up}, Held: keys{up}}, []core.Direction{core.Up, core.Up}},
	} {
		var got []core.Direction
		for _, intent := range r.Translate(nil, &device.State{Keys: tick.keys}, time.Time{}) {
			got = append(got, intent.Direction)
		}
		if !slices.Equal(got, tick.want) {
			t.Errorf("%s: got %v", tick.name, got)
		}
	}
}
