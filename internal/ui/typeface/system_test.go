//go:build !js

package typeface

import (
	"image"
	"slices"
	"testing"
)

// blockSystem draws any line as one block, seven wide, once it is ready.
type blockSystem struct {
	ready bool
	asked []string
}

func (s *blockSystem) Width(text string, _ bool) (float64, bool) {
	s.asked = append(s.asked, text)
	return 7, s.ready
}

func (*blockSystem) Draw(mask *image.Alpha, _ string, _ float64, _ bool) {
	for i := range mask.Pix {
		mask.Pix[i] = 255
	}
}

func TestOnlyALineThatOurFontsLackIsLeftToTheSystem(t *testing.T) {
	face, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	system := new(blockSystem)
	face.UseSystem(system)
	face.Width("Åse\n2048", 10, false)
	face.Draw("Åse 2048", 10, true)
	if len(system.asked) > 0 {
		t.Errorf("the system was asked about %q", system.asked)
	}

	const name, standIns = "محمد 1", "???? 1"
	if face.Width(name, 10, false) != face.Width(standIns, 10, false) || !slices.Equal(face.Draw(name, 10, false).Pix, face.Draw(standIns, 10, false).Pix) {
		t.Errorf("without the system's fonts the name is not shown as %q", standIns)
	}

	system.ready = true
	face.UseSystem(system)
	width, mask := face.Width(name, 10, false), face.Draw(name, 10, false)
	if width != 70 || mask.AlphaAt(69, -8).A != 255 {
		t.Errorf("with them it is %v wide, and drawn in %v", width, mask.Rect)
	}
}

func TestRememberingTheSystemsWidthKeepsFramesFromAllocating(t *testing.T) {
	face, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	system := &blockSystem{ready: true}
	face.UseSystem(system)
	if n := testing.AllocsPerRun(10, func() { face.Width("محمد", 10, false) }); n != 0 || len(system.asked) != 1 {
		t.Errorf("a width takes %v allocations, and the system was asked %d times", n, len(system.asked))
	}
}
