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
	seed, _ := replayData(text)
	f.Add(seed)
	f.Fuzz(func(t *testing.T, data []byte) {
		record, err := readRecord(&fieldReader{rest: data})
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
