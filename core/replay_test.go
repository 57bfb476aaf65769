package core_test

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"reflect"
	"strings"
	"testing"

	"twenty48/core"
)

// sampleReplayV1 is fullRecord as version 1 wrote it. It must open for good.
const sampleReplayV1 = "twenty48.1.AwQDCQQNP9AAAAAAAACAAAAAAAAAAAAAAAAAAAAHAAAAAAAAAAiAm63ZBuggwALAAgEBBQEAAAAABgAAAAAAAJEnA3JxurM"

func fullRecord(t testing.TB) core.Record {
	start := board(t, "2,0,0,0/0,64,0,0/0,0,0,0")
	return core.Record{
		Rules:  core.Rules{Size: start.Size(), StartTiles: 3, FourChance: 0.25, Target: 9},
		Origin: core.Imported, Seed: 7, Nonce: 8, Start: start, StartScore: 320,
		Spawns: []core.Spawn{{Cell: core.Cell{Row: 2, Col: 1}, Tile: 2}},
		Moves:  []core.Direction{core.Right, core.Down, core.Left, core.Up, core.Right}, Undone: 1,
		Notes: core.Notes{ID: 1 << 63, StartedUnix: 1_798_000_000, PlayedMillis: 4200, Assisted: true, UnassistedScore: 320, KeptGoing: true},
	}
}

func TestReplayKeepsEveryField(t *testing.T) {
	want := fullRecord(t)
	if text, err := want.MarshalText(); err != nil || string(text) != sampleReplayV1 {
		t.Errorf("wrote %s, %v", text, err)
	}
	var got core.Record
	if err := got.UnmarshalText([]byte(sampleReplayV1)); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("read %+v, %v", got, err)
	}
	if state := newGame(t, got).State(); state.Moves != 4 {
		t.Errorf("opened at move %d", state.Moves)
	}
}

func TestCutOrChangedReplayIsRefused(t *testing.T) {
	for n := range len(sampleReplayV1) - 1 {
		for _, text := range []string{sampleReplayV1[:n], sampleReplayV1[:n] + "Z" + sampleReplayV1[n+1:]} {
			if text != sampleReplayV1 && new(core.Record).UnmarshalText([]byte(text)) == nil {
				t.Errorf("read %s", text)
			}
		}
	}
}

func TestNewerReplayIsToldApart(t *testing.T) {
	const origin, flags = 4, 5 // places among the fields
	for name, text := range map[string]string{
		"version": strings.Replace(sampleReplayV1, ".1.", ".4.", 1),
		"origin":  sampleWith(t, origin, byte(core.Practice)+1),
		"flag":    sampleWith(t, flags, 0b1_1101),
	} {
		if err := new(core.Record).UnmarshalText([]byte(text)); !errors.Is(err, core.ErrNewerVersion) {
			t.Errorf("an unknown %s gives %v", name, err)
		}
	}
}

// sampleWith changes one byte of the sample's fields, and mends the checksum.
func sampleWith(t *testing.T, place int, value byte) string {
	const prefix = "twenty48.1."
	data, err := base64.RawURLEncoding.DecodeString(strings.TrimPrefix(sampleReplayV1, prefix))
	if err != nil {
		t.Fatal(err)
	}
	fields := data[:len(data)-crc32.Size]
	fields[place] = value
	return prefix + base64.RawURLEncoding.EncodeToString(binary.BigEndian.AppendUint32(fields, crc32.ChecksumIEEE(fields)))
}
