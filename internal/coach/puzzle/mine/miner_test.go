//go:build !js

package main

import (
	"slices"
	"testing"

	"twenty48/ai"
	"twenty48/ai/shipped"
	"twenty48/internal/coach/puzzle"
)

func TestTheSameSeedGivesTheSamePuzzlesAndTheGameReadsThem(t *testing.T) {
	model, err := ai.LoadModel(shipped.File(), nil)
	if err != nil {
		t.Fatal(err)
	}
	file, err := encode(newMiner(model).mine(2, 1))
	if err != nil {
		t.Fatal(err)
	}
	read, err := puzzle.Parse(file)
	if again := newMiner(model).mine(2, 1); len(read) != 2 || !slices.Equal(read, again) {
		t.Errorf("mining gave %v (%v), and then %v", read, err, again)
	}
}
