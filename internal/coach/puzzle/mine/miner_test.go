//go:build !js

package main

import (
	"io/fs"
	"reflect"
	"testing"

	"twenty48/ai"
	"twenty48/ai/shipped"
	"twenty48/assets"
	"twenty48/internal/coach/puzzle"
)

func TestRenewingIsRepeatableAndChangesNoDifficulty(t *testing.T) {
	model, err := ai.LoadModel(shipped.File(), nil)
	if err != nil {
		t.Fatal(err)
	}
	old := newMiner(model).renew(puzzle.Collection{}, 1, 0, 1)
	old.Puzzles[0].Difficulty = 777
	old.Puzzles = append(old.Puzzles, puzzle.Puzzle{ID: "tie", Board: "0,0,0,0/0,2,0,0/0,0,0,0/0,0,0,0", Solution: "up", Difficulty: 888})
	file, err := encode(newMiner(model).renew(old, 2, 0, 1))
	if err != nil {
		t.Fatal(err)
	}
	read, err := puzzle.Parse(file)
	if again := newMiner(model).renew(old, 2, 0, 1); len(read.Puzzles) != 2 || !reflect.DeepEqual(read, again) {
		t.Errorf("mining gave %v (%v), and then %v", read, err, again)
	}
	if read.Difficulties()[old.Puzzles[0].ID] != 777 || !reflect.DeepEqual(read.Retired, map[string]int{"tie": 888}) {
		t.Errorf("%v has become %v", old, read)
	}
}

func TestTheGamesPuzzlesAreClear(t *testing.T) {
	file, _ := fs.ReadFile(assets.OnDemand(), puzzle.File) // Parse refuses an empty one
	all, err := puzzle.Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range all.Puzzles {
		if !isClear(p) {
			t.Errorf("%+v is not clear", p)
		}
	}
}
