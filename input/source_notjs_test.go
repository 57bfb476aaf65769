//go:build !js

package input

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"twenty48/core"
)

func TestKeysWithinOneTickAllCount(t *testing.T) {
	const left, up = ebiten.KeyArrowLeft, ebiten.KeyArrowUp
	type keys = []ebiten.Key
	var r Reader
	for _, tick := range []struct {
		name string
		keys Keys
		want []core.Direction
	}{
		{"up is let go before left", Keys{Pressed: keys{left, up}, Released: keys{up}, Held: keys{left}}, []core.Direction{core.Up, core.Left}},
		{"left is let go and pressed", Keys{Pressed: keys{left}, Released: keys{left}, Held: keys{left}}, []core.Direction{core.Left}},
		{"up is pressed twice", Keys{Pressed: keys{up}, Released: keys{up}, Held: keys{up}}, []core.Direction{core.Up, core.Up}},
	} {
		var got []core.Direction
		for _, intent := range r.Translate(nil, &State{Keys: tick.keys}, time.Time{}) {
			got = append(got, intent.Direction)
		}
		if !slices.Equal(got, tick.want) {
			t.Errorf("%s: got %v", tick.name, got)
		}
	}
}
