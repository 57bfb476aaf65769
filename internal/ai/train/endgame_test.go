//go:build !js

package train_test

import (
	"bytes"
	"strings"
	"testing"

	"twenty48/core"
	"twenty48/internal/ai/ntuple"
	"twenty48/internal/ai/train"
)

func TestAnEndgameIsTrainedPackedAndResumed(t *testing.T) {
	layout, _ := ntuple.NewLayout(core.Size{Rows: 4, Cols: 4})
	base, err := ntuple.Load(layout.Pack(new(ntuple.Weights), 1, 1), nil)
	if err != nil {
		t.Fatal(err)
	}
	const goal, maxBytes = 3, 200_000 // a block of 8 is solved at once
	recipe := train.Endgame{Base: base, Goals: []core.Tile{goal}, BookMoves: 20_000, Progress: func(core.Tile, float64) {}}
	trainer := recipe.Start()
	trainer.Train(t.Context(), train.Run{Until: 20_000, Rate: 0.5, Workers: 1})
	file := trainer.Pack(maxBytes)
	book, difference, err := base.UnpackEndgame(file, nil)
	if err != nil || len(file) > maxBytes || len(book) == 0 || len(difference.Unpack().Tails) == 0 {
		t.Fatalf("%d bytes with %d entries (%v)", len(file), len(book), err)
	}
	resumed, err := recipe.Resume(bytes.NewReader(file))
	if err != nil || resumed.Moves() != trainer.Moves() {
		t.Fatalf("it was not resumed: %v", err)
	}
	if _, err := train.Resume(bytes.NewReader(file)); err == nil || !strings.Contains(err.Error(), "endgame") {
		t.Errorf("as a model: %v", err)
	}
}
