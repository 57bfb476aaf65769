package core

import (
	"reflect"
	"testing"
)

// FuzzReplay starts behind the checksum, which random changes would never pass.
func FuzzReplay(f *testing.F) {
	start, _ := ParseBoard("2,0/0,0")
	text, _ := Record{Rules: Classic(start.Size()), Start: start, Moves: []Direction{Right, Down},
		Spawns: []Spawn{{Tile: 1}}}.MarshalText()
	seed, _, _ := replayData(text)
	f.Add(seed, false)
	walled := Rules{Size: Size{3, 3}, StartTiles: 2, Walls: 2, MoveLimit: 9, TimeLimitMillis: 9, Race: true}
	text, _ = Record{Rules: walled.WithMerge(Fibonacci)}.MarshalText()
	seed, _, _ = replayData(text)
	f.Add(seed, true)
	f.Fuzz(func(t *testing.T, data []byte, latest bool) {
		version := basicVersion
		if latest {
			version = latestVersion
		}
		record, err := readRecord(&fieldReader{rest: data}, version)
		if err != nil {
			return
		}
		if _, err := NewGame(record); err != nil {
			return
		}
		var again Record
		text, _ := record.MarshalText()
		if err := again.UnmarshalText(text); err != nil || !reflect.DeepEqual(again, record) {
			t.Errorf("%+v came back as %+v, %v", record, again, err)
		}
	})
}
