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
	f.Add(seed, uint8(basicVersion))
	walled := Rules{Size: Size{3, 3}, StartTiles: 2, Walls: 2, MoveLimit: 9, TimeLimitMillis: 9, Race: true}
	text, _ = Record{Rules: walled.WithMerge(Fibonacci)}.MarshalText()
	seed, _, _ = replayData(text)
	f.Add(seed, uint8(furtherVersion))
	powered := Record{Rules: Classic(start.Size()), Start: start.With(Cell{0, 1}, 2), Moves: []Direction{Down},
		Uses: []Use{{Power: Swap, Cells: [2]Cell{{0, 0}, {0, 1}}}, {Power: Undo, At: 1}}}
	powered.Rules.PowerUps = true
	text, _ = powered.MarshalText()
	seed, _, _ = replayData(text)
	f.Add(seed, uint8(latestVersion))
	f.Fuzz(func(t *testing.T, data []byte, version uint8) {
		record, err := readRecord(&fieldReader{rest: data}, int(version))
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
